CREATE TABLE `puzzle_ratings` (
	`puzzle` text PRIMARY KEY NOT NULL,
	`shift` real NOT NULL,
	`deviation` real NOT NULL
);
--> statement-breakpoint
CREATE TABLE `training` (
	`player_id` text NOT NULL,
	`seq` integer NOT NULL,
	`key` text NOT NULL,
	`first_try_of` text,
	`entry` text NOT NULL,
	PRIMARY KEY(`player_id`, `seq`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE UNIQUE INDEX `training_by_key` ON `training` (`key`,`player_id`);