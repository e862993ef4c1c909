/** The page's own time. It begins as the device's, and does not jump when that is set. */
export const steadyNow = (): number => Math.round(performance.timeOrigin + performance.now());
