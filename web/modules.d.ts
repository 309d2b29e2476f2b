// What build.mjs puts in the place of these imports.
declare module "gridstep-engine" {
  export default function createEngine(settings: object): Promise<{ _gridstep_serve(): void }>;
}
declare module "gridstep-problems" {
  const problems: {
    name: string;
    title: { en: string; ko: string };
    rules: string;
    sample: string;
    example: string;
  }[];
  export default problems;
}
declare module "gridstep-sizes" {
  const sizes: Record<string, { path: string; bytes: number }>;
  export default sizes;
}
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.c" {
  const text: string;
  export default text;
}
declare module "*.cpp" {
  const text: string;
  export default text;
}
declare module "*.h" {
  const text: string;
  export default text;
}

// Emscripten has these where it reads engine/library.js.
declare const Module: { host(message: string): string };
declare function addToLibrary(functions: object): void;
declare function UTF8ToString(address: number): string;
declare function stringToNewUTF8(text: string): number;

// The service worker's files: those that it keeps at once, and those that it keeps once fetched.
declare const FILES: { always: string[]; onDemand: string[] };
