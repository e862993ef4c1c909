CREATE TABLE `chatters` (
	`player_id` text NOT NULL,
	`game_id` text NOT NULL,
	PRIMARY KEY(`player_id`, `game_id`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
) WITHOUT ROWID;
--> statement-breakpoint
ALTER TABLE `games` ADD `challenger` text;--> statement-breakpoint
ALTER TABLE `seats` ADD `news` text;--> statement-breakpoint
CREATE INDEX `seats_with_news` ON `seats` (`player_id`) WHERE news is not null;--> statement-breakpoint
-- Games that were decided too early to count had been tallied as rated.
DELETE FROM `tallies` WHERE outcome <> 'none';--> statement-breakpoint
INSERT INTO `tallies` (player_id, size, color, rated, outcome, games)
SELECT player_id, terms ->> '$.size', color, gains IS NOT NULL,
	CASE WHEN result ->> '$.winner' = color THEN 'win' ELSE 'loss' END, count(*)
FROM seats JOIN games ON games.id = game_id JOIN players ON players.id = player_id
WHERE status = 'finished' AND result ->> '$.winner' IS NOT NULL AND closed IS NOT 'deleted'
GROUP BY 1, 2, 3, 4, 5;--> statement-breakpoint
-- Rooms had kept the names of deleted players, for up to three days after a game or a set-up ended.
INSERT OR IGNORE INTO `evictions` (player_id)
SELECT player_id FROM seats JOIN players ON players.id = player_id
WHERE closed = 'deleted' AND (ended_at = 0 OR ended_at > (unixepoch() - 4 * 86400) * 1000);
