CREATE TABLE `deleted_studies` (
	`id` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `studies` (
	`id` text PRIMARY KEY NOT NULL,
	`owner_id` text NOT NULL,
	`game_id` text,
	`review_key` text,
	`listed` integer DEFAULT false NOT NULL,
	`revision` integer DEFAULT 0 NOT NULL,
	`summary` text NOT NULL,
	`created_at` integer NOT NULL,
	`changed_at` integer NOT NULL,
	FOREIGN KEY (`owner_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `studies_by_review` ON `studies` (`review_key`);--> statement-breakpoint
CREATE INDEX `studies_by_owner` ON `studies` (`owner_id`);--> statement-breakpoint
CREATE INDEX `studies_by_game` ON `studies` (`game_id`);--> statement-breakpoint
CREATE INDEX `studies_by_change` ON `studies` (`listed`,`changed_at`);--> statement-breakpoint
CREATE TABLE `study_copies` (
	`study_id` text PRIMARY KEY NOT NULL,
	`copy` blob NOT NULL,
	FOREIGN KEY (`study_id`) REFERENCES `studies`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `study_members` (
	`player_id` text NOT NULL,
	`study_id` text NOT NULL,
	`editor` integer NOT NULL,
	PRIMARY KEY(`player_id`, `study_id`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`study_id`) REFERENCES `studies`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `members_by_study` ON `study_members` (`study_id`);
--> statement-breakpoint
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
--> statement-breakpoint
CREATE TABLE `voided_games` (
	`id` text PRIMARY KEY NOT NULL
);
