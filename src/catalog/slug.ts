export const MAX_SLUG_LENGTH = 200;
export const SLUG = /^[a-z0-9]+(-[a-z0-9]+)*$/;

export function isSlug(text: string): boolean {
  return text.length <= MAX_SLUG_LENGTH && SLUG.test(text);
}

/** Empty if the name has no Latin letter and no digit. */
export function slugFrom(name: string): string {
  return name.toLowerCase().match(/[a-z0-9]+/g)?.join("-") ?? "";
}
