export { measureSlice as default } from "./lab-slices.ts";
