declare const types: unique symbol;

/** The text of a GraphQL operation, typed by generate-client.js. */
export type Operation<Result, Variables> = string & { [types]?: (variables: Variables) => Result };

export interface UserError {
  code: string;
  field?: string | null;
  message: string;
  /** If the site could not be reached: the `recoveryCount` at the time. */
  outage?: number;
}

export interface Payload {
  position?: string | null;
  userErrors: UserError[];
}

/** Every mutation has one `$input` and selects one payload. */
export type Mutation<Result extends Record<string, Payload>, Input> = Operation<Result, { input: Input }>;

export type PayloadOf<Result extends Record<string, Payload>> = Result[keyof Result];
