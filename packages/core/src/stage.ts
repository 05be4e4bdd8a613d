import { defer, filter, map, type OperatorFunction, tap } from "rxjs";

/** A stage's answer to one input. Its state does not change until `commit` is called. */
export interface Step<Output> {
  output: Output;
  commit(): void;
}

/**
 * One stage of the pipeline, free of RxJS. Stages answer before they commit, so that an event
 * which a later stage refuses leaves the earlier ones unchanged too.
 */
export interface Stage<Input, Output> {
  /** The output is undefined when there is nothing to pass on yet. */
  step(input: Input): Step<Output | undefined>;
  /** May throw, if the input has ended too soon. */
  end?(): void;
}

/** A stage that answers every input. */
export interface SteadyStage<Input, Output> extends Stage<Input, Output> {
  step(input: Input): Step<Output>;
}

/** A stage whose only state is its latest output. */
export function scanStage<Input, Output>(
  next: (previous: Output | undefined, input: Input) => Output,
): SteadyStage<Input, Output> {
  let latest: Output | undefined;
  return {
    step(input) {
      const output = next(latest, input);
      const commit = (): void => {
        latest = output;
      };
      return { output, commit };
    },
  };
}

/** Runs a stage as an operator, with fresh state for each subscriber. */
export function toOperator<Input, Output>(
  create: () => Stage<Input, Output>,
): OperatorFunction<Input, Output> {
  return (source) =>
    defer(() => {
      const stage = create();
      return source.pipe(
        map((input) => {
          const step = stage.step(input);
          step.commit();
          return step.output;
        }),
        filter((output) => output !== undefined),
        tap({ complete: () => stage.end?.() }),
      );
    });
}
