import { unpackRecord, WholeNumber } from "@hinoki-go/party/protocol";
import { sgfFileName, writeSgf } from "@hinoki-go/rules/sgf";
import { eq } from "drizzle-orm";
import { Hono, type Context } from "hono";
import * as v from "valibot";
import type { OnlineGameInfo } from "../../api/games.js";
import type { StudyInfo } from "../../api/studies.js";
import { requireSession } from "../accounts/sessions.js";
import { writeAll } from "../database/database.js";
import { studies } from "../database/schema.js";
import { gameInfo } from "../games/archive.js";
import { addressOf } from "../http/address.js";
import { jsonBody } from "../http/input.js";
import { HttpRefusal } from "../http/refusal.js";
import type { Services } from "../services.js";
import { findReview, openReview, openStudy, readRecord } from "./opening.js";
import { listedStudies, studiesOf, studyCopy, studyInfo } from "./stored-studies.js";
import { eraseDeletedStudies, freshCopy, studyDeletion } from "./study-rooms.js";

/** No record that a study can hold is longer as SGF. */
const NEW_STUDY_BYTES = 2_000_000;

const NewStudy = v.object({ sgf: v.string(), node: v.optional(WholeNumber, 0) });
const Listing = v.object({ listed: v.boolean() });

function existing<Value>(value: Value | undefined): Value {
  if (!value) throw new HttpRefusal("not-found", "There is no such study.");
  return value;
}

export function studyRoutes(services: Services) {
  const { db, limits, settings, tellRoom } = services;

  const requestedStudy = async (c: Context): Promise<StudyInfo> =>
    existing(await studyInfo(db, c.req.param("id") ?? ""));

  async function ownGame(c: Context, player: string): Promise<OnlineGameInfo & { status: "finished" }> {
    const game = await gameInfo(db, c.req.param("game") ?? "");
    if (game?.status === "finished" && [game.black.id, game.white.id].includes(player)) return game;
    throw new HttpRefusal("not-found", "You have finished no such game.");
  }

  return new Hono()
    .post("/studies", jsonBody(NewStudy, NEW_STUDY_BYTES), async (c) => {
      const { player } = await requireSession(c, services);
      limits.spend("studiesByAddress", addressOf(c, settings));
      const { sgf, node } = await c.var.readBody();
      return c.json(await openStudy(services, { ownerId: player.id, record: readRecord(sgf), node }));
    })
    .get("/studies", async (c) => {
      const { player } = await requireSession(c, services);
      return c.json({ studies: await studiesOf(db, player.id) });
    })
    .get("/listed-studies", async (c) => c.json({ studies: await listedStudies(db) }))
    .get("/studies/:id", async (c) => c.json(await requestedStudy(c)))
    .get("/studies/:id/record", async (c) => {
      limits.spend("downloadsByAddress", addressOf(c, settings));
      return c.json(existing(await studyCopy(db, (await requestedStudy(c)).id)));
    })
    .get("/studies/:id/sgf", async (c) => {
      limits.spend("downloadsByAddress", addressOf(c, settings));
      const { id } = await requestedStudy(c);
      const { root } = unpackRecord(existing(await freshCopy(services, id)).record);
      // The name holds no id, as a file is passed on more freely than the study's address.
      const name = encodeURIComponent(sgfFileName(root, "study"));
      return c.body(writeSgf(root), 200, {
        "content-type": "application/x-go-sgf; charset=utf-8",
        "content-disposition": `attachment; filename="study.sgf"; filename*=UTF-8''${name}`,
      });
    })
    .put("/studies/:id/listed", jsonBody(Listing), async (c) => {
      const { player } = await requireSession(c, services);
      const { listed } = await c.var.readBody();
      const study = await requestedStudy(c);
      if (study.owner.id !== player.id) throw new HttpRefusal("not-the-owner");
      await db.update(studies).set({ listed }).where(eq(studies.id, study.id));
      return c.json({ ...study, listed });
    })
    .delete("/studies/:id", async (c) => {
      const { player } = await requireSession(c, services);
      const { id, owner } = await requestedStudy(c);
      if (owner.id === player.id) {
        await writeAll(db, studyDeletion(db, eq(studies.id, id)));
        void eraseDeletedStudies(services);
      } else if ((await studiesOf(db, player.id)).some((each) => each.id === id)) {
        await tellRoom(`study/${id}`, { type: "leave", player: player.id }).catch(() => {
          throw new HttpRefusal("unavailable");
        });
      } else throw new HttpRefusal("not-the-owner");
      return c.body(null, 204);
    })
    .post("/reviews/:game", async (c) => {
      const { player } = await requireSession(c, services);
      const origin = settings.publicUrl ?? new URL(c.req.url).origin;
      return c.json(await openReview(services, await ownGame(c, player.id), player.id, origin));
    })
    .get("/reviews/:game", async (c) => {
      const { player } = await requireSession(c, services);
      return c.json({ study: (await findReview(db, await ownGame(c, player.id), player.id)) ?? null });
    });
}
