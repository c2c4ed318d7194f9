// Runs a wasm32-unknown-unknown program, as cargo's runner. It gets no imports, so it can reach no
// clock, file or thread. A panic is a trap, and fails the run.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exit(instance.exports.main());
