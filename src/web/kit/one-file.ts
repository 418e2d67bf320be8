/** Whether this is the build that is one file, to be opened from disk. It has no host to ask for anything. */
export const IS_ONE_FILE = import.meta.env.MODE === 'one-file';
