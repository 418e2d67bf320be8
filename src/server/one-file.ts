/** The name of the one-file build. It has its own module, so that the build can import it without the server. */
export const ONE_FILE = 'quatre-bras.html';
