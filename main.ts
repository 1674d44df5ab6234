#!/usr/bin/env node
import { start } from "./src/start.ts";
import { DEFAULT_CATALOG_URL } from "./src/settings.ts";

await start({ entryUrl: import.meta.url, defaultCatalogUrl: DEFAULT_CATALOG_URL });
