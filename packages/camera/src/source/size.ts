/** The size of every picture that a source gives. */
export const WIDTH = 640;
export const HEIGHT = 480;
