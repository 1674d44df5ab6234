import { bundle, writeNotices } from "./bundle.ts";
import { task } from "./task.ts";

// Silent, because npm runs it inside `npm pack`, whose output scripts read.
await task(async () => {
  const program = await bundle("main.ts");
  await writeNotices("dist", program);
  await Deno.writeTextFile("dist/index.js", program.code, { mode: 0o755 });
});
