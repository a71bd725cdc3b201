export enum Operator {
  All = " AND ",
  Any = " OR ",
}

/** Makes the MATCH expression for what was typed, in which each word is a prefix. */
export function matchExpression(typed: string, operator: Operator = Operator.All): string {
  const words = typed.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.map((word) => `"${word}"*`).join(operator);
}
