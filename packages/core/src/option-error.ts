/** What `setup` and `complete` throw. */
export class OptionError extends Error {
  override readonly name = 'OptionError';
  readonly option: string;
  /** What follows the option's name in the message, so that a form can put its own label first. */
  readonly problem: string;

  constructor(option: string, problem: string) {
    super(`The option "${option}" ${problem}.`);
    this.option = option;
    this.problem = problem;
  }
}
