export const CHROME_FLAGS: string[];
export function findCommand(commands: string[], moreFolders?: string[]): string | undefined;
export function findChrome(needs?: { notifications?: boolean }): string;
