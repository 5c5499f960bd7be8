// What the sample teacher does, by the forms that her pages post.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Client } from "../../bench/support/client.js";

export const ACCOUNT = { name: "Анна Петровна", password: "длинный пароль" };
const ZONE_HOURS = 3;
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const USUAL_DRAFT = { minutes: 20, variants: 2, thresholds: [45, 65, 85] };
const RUN_SQL = `import json, sqlite3, sys
with sqlite3.connect(sys.argv[1]) as database:
    print(json.dumps(database.execute(sys.argv[2]).fetchall()))`;

/** @typedef {{ id: number, name: string, card: string, ability: number }} Pupil */
/** @typedef {{ path: string, pupils: Pupil[] }} Class */

/** @param {string} path of a class or a work */
export const idOf = (path) => Number(path.match(/\d+/)?.[0]);

/** As a form's field has it. @param {number} days */
export function dateIn(days) {
  const local = new Date(Date.now() + days * DAY_MS + ZONE_HOURS * HOUR_MS);
  return local.toISOString().split("T")[0];
}

export class Teacher extends Client {
  /** @param {import("../../bench/support/server.js").Running} server */
  constructor(server) {
    super(server.origin);
    this.server = server;
  }

  /** For what no page tells or does: pupils' keys, and moving work into the past.
   * @param {string} statement @returns {any[][]} */
  sql(statement) {
    const database = join(this.server.place.data, "tochki.sqlite");
    const words = ["-c", RUN_SQL, database, statement];
    return JSON.parse(execFileSync("python3", words, { encoding: "utf8", maxBuffer: Infinity }));
  }

  register() {
    const code = this.server.firstCode;
    return this.post("/kabinet/vhod", { action: "register", ...ACCOUNT, code });
  }

  /** @param {string} name @returns {Promise<string>} its path */
  async addClass(name) {
    const fields = { action: "create", name, zone: String(ZONE_HOURS) };
    return (await this.post("/kabinet", fields)).location;
  }

  /** @param {string} path of a class */
  pupilsOf(path) {
    const rows = this.sql(
      `SELECT id, name, card FROM pupils WHERE class = ${idOf(path)} ORDER BY id`,
    );
    return rows.map(([id, name, card]) => ({ id, name, card }));
  }

  /** @param {import("./works.js").Draft} draft @returns {Promise<string>} its path */
  async saveDraft(draft) {
    const saving = { draft: { ...USUAL_DRAFT, ...draft }, edits: [] };
    const sheet = await this.postJson("/kabinet/zadachi/pravka", saving);
    const path = sheet.text.match(/\/kabinet\/chernovik\/\d+/)?.[0];
    if (!path) throw new Error(`«${draft.title}» was not saved`);
    return path;
  }

  /** Posts the form that sets a work, and returns the work's path.
   * @param {string} form its path @param {Record<string, string>} fields */
  async setWork(form, fields) {
    const page = await this.get(form);
    const edition = page.text.match(/name="edition" value="(.*?)"/)?.[1] ?? "";
    await this.post(form, { edition, ...fields });
    return this.newestWork();
  }

  newestWork() {
    const [[id]] = this.sql("SELECT max(id) FROM works");
    return `/kabinet/rabota/${id}`;
  }

  /** As if it had been set, done and due so many days earlier.
   * @param {string} homework its path @param {number} days */
  backdate(homework, days) {
    const id = idOf(homework);
    const shift = days * DAY_MS;
    const setup = `json_set(setup, '$.deadline', json_extract(setup, '$.deadline') - ${shift})`;
    this.sql(`UPDATE works SET created = created - ${shift}, setup = ${setup} WHERE id = ${id}`);
    this.sql(`UPDATE takes SET joined = joined - ${shift} WHERE work = ${id}`);
    this.sql(`UPDATE attempts SET at = at - ${shift} WHERE work = ${id}`);
  }
}
