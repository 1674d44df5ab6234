import { isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Launch } from "../agents/clients.ts";
import { UsageError } from "../base/errors.ts";
import { NAME } from "../base/identity.ts";
import { permissionFlags, settingFlags, type Settings } from "../base/settings.ts";
import { quote } from "../base/text.ts";
import type { Build } from "./declaration.ts";

export const PLACEHOLDER = `/absolute/path/to/${NAME}`;

/** How to start this same program from any folder, with no PATH. */
export function launchOf(
  { entryUrl, defaultCatalogUrl }: Build,
  settings: Settings,
  words: string[],
): Launch {
  const command = executablePath();
  const notesFolders = settings.notesFolders.map((folder) => resolve(folder));
  const flags = [...words, ...settingFlags({ ...settings, notesFolders }, defaultCatalogUrl)];
  // A plain `deno compile main.ts` has an entry too, but only inside the binary.
  if (!entryUrl || globalThis.Deno?.build.standalone) return { command, args: flags };
  const runner = process.versions.deno ? ["run", ...permissionFlags(settings.catalogUrl)] : [];
  const entry = entryUrl.startsWith("file:") ? fileURLToPath(entryUrl) : entryUrl;
  return { command, args: [...runner, entry, ...flags] };
}

/** How each teammate starts the program: by its name, and with folders as seen from the project. */
export function projectLaunchOf(
  { defaultCatalogUrl }: Build,
  settings: Settings,
  words: string[],
): Launch {
  const notesFolders = settings.notesFolders.map((folder) => {
    const path = relative(".", folder) || ".";
    if (!isAbsolute(path) && path.split(sep)[0] !== "..") return path.replaceAll(sep, "/");
    throw new UsageError(
      `Cannot use --notes ${
        quote(folder)
      } with --project: it is outside this folder, so your teammates lack it`,
    );
  });
  return {
    command: NAME,
    args: [...words, ...settingFlags({ ...settings, notesFolders }, defaultCatalogUrl)],
  };
}

function executablePath(): string {
  try {
    return process.execPath;
  } catch {
    // Deno 1.41 wants read permission for this, which the binary does not have.
    return PLACEHOLDER;
  }
}
