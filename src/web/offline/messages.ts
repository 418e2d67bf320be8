/** To a waiting service worker: take over now. */
export const TAKE_OVER = 'take-over';
/** To the service worker that served a page: this page needs no earlier version. */
export const UP_TO_DATE = 'up-to-date';
/** To a page, as the key of an address: the player has clicked that game's alert, so go there. */
export const GO_TO = 'go-to';
