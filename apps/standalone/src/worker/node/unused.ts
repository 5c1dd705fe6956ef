/** Stands for the modules that johnny-five names but never uses here. */
export {};
