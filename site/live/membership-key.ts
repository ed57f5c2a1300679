/** In localStorage. Apart from the rest, since every darts page looks there and few load the client. */
export const MEMBERSHIP_KEY = 'taproom/live';
