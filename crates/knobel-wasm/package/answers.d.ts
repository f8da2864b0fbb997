// The build puts the generated typings of the answers in this place.
export type * from "../../knobel/answers.d.ts";
