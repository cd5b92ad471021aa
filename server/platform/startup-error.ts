/** A reason not to start that the host can mend. Its message is one line that says how. */
export class StartupError extends Error {}
