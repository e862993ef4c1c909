CREATE TABLE `voided_games` (
	`id` text PRIMARY KEY NOT NULL
);
