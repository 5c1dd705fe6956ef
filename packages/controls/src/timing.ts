/** The timing that the Ludo and Catan boards share. */

/** Between two frames of an animation. */
export const FRAME_MS = 40;
/** How long a lobby that covers an unfinished game waits for a press. */
export const LOBBY_PATIENCE_MS = 30_000;
/** How long a panel's shortcut holds its switches for a tap. */
export const TAP_MS = 40;
/** Added to a shortcut's hold, since the timer that ends it may fire a little early. */
export const MARGIN_MS = 20;
