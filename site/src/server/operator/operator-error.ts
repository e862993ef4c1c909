/** Something that the operator can put right. It is printed as one line, without a stack. */
export class OperatorError extends Error {}
