// Calls a solution that is a function.
"use strict";

/**
 * Gives the line that the judge would compare.
 * @param {Function} solution
 * @param {string} input In the plain form.
 * @param {number} integers How many come before the table.
 * @param {number} rowWidth
 * @param {ArrayConstructor} OwnArray That of the solution's context.
 */
exports.answerOf = (solution, input, integers, rowWidth, OwnArray = Array) => {
  const numbers = input.trim().split(/\s+/).map(Number);
  const table = new OwnArray();
  for (let at = integers + 1; at < numbers.length; at += rowWidth) {
    table.push(OwnArray.of(...numbers.slice(at, at + rowWidth)));
  }
  const answer = solution(...numbers.slice(0, integers), table);
  return `${Number.isInteger(answer) ? BigInt(answer) : answer}\n`;
};
