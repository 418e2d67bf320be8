/** The whole game as one page, among the built app's files. Apart, so that the build can name it without loading a server. */
export const ONE_FILE = 'quatre-bras.html';
