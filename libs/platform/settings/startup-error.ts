/** Something that whoever runs the site can mend. Its message is shown as one line, with no stack. */
export class StartupError extends Error {}
