// For the build: joins the scripts into three, in a folder. The first launch then makes few requests.

import { build } from "esbuild";

const [outdir] = process.argv.slice(2);
const shared = {
  outdir,
  bundle: true,
  minify: !process.env.PROFILING,
  target: ["safari16.4", "firefox114", "chrome99"],
  logLevel: "error",
};
await build({
  ...shared,
  entryPoints: ["src/main.js", "src/worker.js"],
  format: "esm",
  external: ["node:*", "ws"],
});
await build({ ...shared, entryPoints: ["src/service-worker.js"] });
