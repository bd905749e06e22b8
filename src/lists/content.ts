import { LIST_LIMITS } from "../schema/army.ts";
import { InputError } from "../schema/errors.ts";
import { readJsonText } from "../schema/json.ts";
import { atMostMarks, LIMITS } from "../schema/limits.ts";
import type { Content } from "./written.ts";

const TOO_LARGE = `expected a list of at most ${LIST_LIMITS.bytes / 1e6} MB`;
const TOO_DEEP = `expected at most ${LIMITS.nesting} levels of nesting.`;

/** What a list file holds, told from the content alone. The parsers for XML and zip load only when they are needed. */
export async function contentOf(source: string | Uint8Array): Promise<Content> {
  if (source.length > LIST_LIMITS.bytes) throw new InputError(`${TOO_LARGE}.`);
  const given = typeof source === "string" ? source : decode(isZip(source) ? await unzip(source) : source);
  // A list that comes from a chat is often in a fence.
  const text = given
    .trim()
    .replace(/^```\w*\s|```$/g, "")
    .trim();
  if (text === "") throw new InputError("expected an army list, but it is empty.");
  if (text.includes("\0")) throw new InputError("expected an army list in UTF-8; save it again in that encoding.");
  if (/^(?:\{\s*["}/]|\[\s*[[{\]"]|\/[/*][^{]*\{\s*")/.test(text)) return { json: readJson(text) };
  if (/^<(?:\?xml|!|roster)/i.test(text)) return { xml: await readXml(text) };
  if (text.length > LIST_LIMITS.textLength) {
    throw new InputError(`expected a list of at most ${LIST_LIMITS.textLength} characters, got ${text.length}.`);
  }
  return { text };
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError("expected an army list in UTF-8; if it is text, save it again in that encoding.");
  }
}

function readJson(text: string): Record<string, unknown> {
  const data = readJsonText(text);
  if (Array.isArray(data)) throw new InputError(`expected one army list, got a JSON list of ${data.length}.`);
  return data as Record<string, unknown>;
}

async function readXml(text: string): Promise<Record<string, unknown>> {
  // A roster declares no entities, and those of a hostile file could expand without end.
  if (/<!(?:DOCTYPE|ENTITY)/i.test(text)) throw new InputError("expected a roster without a DOCTYPE or entities.");
  atMostMarks(text, "<", LIST_LIMITS.tags, "tags");
  const { XMLParser, XMLValidator } = await import("fast-xml-parser");
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    throw new InputError(`expected well-formed XML. Line ${verdict.err.line}: ${verdict.err.msg.slice(0, 100)}`);
  }
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    removeNSPrefix: true,
    htmlEntities: true,
    maxNestedTags: LIMITS.nesting,
    stopNodes: ["..profiles", "..rules"],
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  });
  try {
    return parser.parse(text);
  } catch (error) {
    const { message } = error as Error;
    throw new InputError(/nested/i.test(message) ? TOO_DEEP : `expected a roster in XML. ${message.slice(0, 100)}`);
  }
}

const isZip = ([first, second, third]: Uint8Array) => first === 0x50 && second === 0x4b && third <= 7;

/** Deflate packs a thousand to one at best, so a piece of this size cannot carry the count far past the limit. */
const PIECE_BYTES = 2048;
const LIST_FILE = /^(?!__MACOSX\/).*\.(?:ros|json|txt)$/i;

/** The one list in an archive. An archive can lie about its size, so the bytes are counted as they unpack. */
async function unzip(archive: Uint8Array): Promise<Uint8Array> {
  const { Unzip, UnzipInflate } = await import("fflate");
  const unpacked = new Uint8Array(LIST_LIMITS.bytes);
  let [lists, size, whole] = [0, 0, false];
  const reader = new Unzip((file) => {
    if (!LIST_FILE.test(file.name)) return;
    if (++lists > 1) throw new InputError("expected one list in the archive, but it holds several.");
    file.ondata = (error, bytes, final) => {
      if (error) throw error;
      if (size + bytes.length > unpacked.length) throw new InputError(`${TOO_LARGE}, once unpacked.`);
      unpacked.set(bytes, size);
      size += bytes.length;
      whole = final;
    };
    file.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < archive.length; at += PIECE_BYTES) {
      reader.push(archive.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= archive.length);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError("expected a zip archive, but it is damaged or cut short.");
  }
  if (!whole) throw new InputError("expected a whole .ros file in the archive, but there is none.");
  return unpacked.subarray(0, size);
}
