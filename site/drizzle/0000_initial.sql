CREATE TABLE `achievements` (
	`player_id` text NOT NULL,
	`id` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`player_id`, `id`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `evictions` (
	`player_id` text PRIMARY KEY NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `game_events` (
	`game_id` text PRIMARY KEY NOT NULL,
	`events` blob NOT NULL,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `games` (
	`id` text PRIMARY KEY NOT NULL,
	`status` text NOT NULL,
	`revision` integer DEFAULT 0 NOT NULL,
	`last_report` integer DEFAULT 0 NOT NULL,
	`reported_at` integer,
	`terms` text NOT NULL,
	`created_at` integer NOT NULL,
	`started_at` integer,
	`ended_at` integer,
	`strength` integer,
	`moves` integer DEFAULT 0 NOT NULL,
	`result` text,
	`picture` text
);
--> statement-breakpoint
CREATE INDEX `games_by_status` ON `games` (`status`,`ended_at`,`strength`);--> statement-breakpoint
CREATE TABLE `heartbeat` (
	`id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `outages` (
	`ended_at` integer PRIMARY KEY NOT NULL,
	`began_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `players` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`name_key` text,
	`password_hash` text,
	`joined_at` integer NOT NULL,
	`closed` text,
	`rating_seq` integer NOT NULL,
	`elo` integer NOT NULL,
	`points` integer NOT NULL,
	`rated_games` integer NOT NULL,
	`win_streak` integer NOT NULL,
	`taler_seq` integer NOT NULL,
	`taler` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `players_by_name` ON `players` (`name_key`);--> statement-breakpoint
CREATE INDEX `leaders_by_elo` ON `players` (`elo`) WHERE rated_games >= 10 and closed is null;--> statement-breakpoint
CREATE INDEX `leaders_by_points` ON `players` (`points`) WHERE rated_games >= 10 and closed is null;--> statement-breakpoint
CREATE INDEX `leaders_by_taler` ON `players` (`taler`) WHERE rated_games >= 10 and closed is null;--> statement-breakpoint
CREATE TABLE `progress` (
	`player_id` text NOT NULL,
	`kind` text NOT NULL,
	`item` text NOT NULL,
	PRIMARY KEY(`player_id`, `kind`, `item`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `push_subscriptions` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`endpoint` text NOT NULL,
	`p256dh` text NOT NULL,
	`auth` text NOT NULL,
	`language` text NOT NULL,
	FOREIGN KEY (`token_hash`) REFERENCES `sessions`(`token_hash`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `push_by_endpoint` ON `push_subscriptions` (`endpoint`);--> statement-breakpoint
CREATE TABLE `ratings` (
	`player_id` text NOT NULL,
	`seq` integer NOT NULL,
	`game_id` text,
	`elo` integer NOT NULL,
	`points` integer NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`player_id`, `seq`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `relations` (
	`player_id` text NOT NULL,
	`other_id` text NOT NULL,
	`relation` text NOT NULL,
	PRIMARY KEY(`player_id`, `other_id`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`other_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `relations_by_other` ON `relations` (`other_id`);--> statement-breakpoint
CREATE TABLE `seats` (
	`game_id` text NOT NULL,
	`player_id` text NOT NULL,
	`color` text,
	`elo` integer,
	`rank` text,
	`live` integer DEFAULT false NOT NULL,
	`waiting` integer DEFAULT false NOT NULL,
	`deadline` integer,
	`ended_at` integer,
	`gains` text,
	PRIMARY KEY(`game_id`, `player_id`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `seats_by_player` ON `seats` (`player_id`,`ended_at`,`game_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `one_live_seat` ON `seats` (`player_id`) WHERE live;--> statement-breakpoint
CREATE TABLE `secrets` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `sessions_by_player` ON `sessions` (`player_id`);--> statement-breakpoint
CREATE TABLE `taler` (
	`player_id` text NOT NULL,
	`seq` integer NOT NULL,
	`game_id` text,
	`reason` text NOT NULL,
	`amount` integer NOT NULL,
	`balance` integer NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`player_id`, `seq`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "no_debt" CHECK(balance >= 0)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `tallies` (
	`player_id` text NOT NULL,
	`size` integer NOT NULL,
	`color` text NOT NULL,
	`rated` integer NOT NULL,
	`outcome` text NOT NULL,
	`games` integer NOT NULL,
	PRIMARY KEY(`player_id`, `size`, `color`, `rated`, `outcome`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
