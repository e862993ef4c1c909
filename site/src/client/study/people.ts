import type { StudyClient } from "@hinoki-go/board-element/study-client";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Relation } from "../../api/players.js";
import { studyPageText } from "../../language/en/study.js";
import { relationTo, setRelation } from "../account/session.js";
import { translate } from "../language.js";
import type { Attempt } from "../requests/attempt.js";

interface Person {
  id: string;
  name: string;
  /** Only those who are here have one. */
  rank?: string;
}

function renderPerson(study: StudyClient, attempt: Attempt, { id, name, rank }: Person): TemplateResult {
  const text = translate(studyPageText);
  const { owner, editors, presenter } = study.roles!;
  const isOwner = id === owner.id;
  const edits = isOwner || editors.some((each) => each.id === id);
  const notes = [
    id === study.you && text.roles.you,
    id === presenter && text.roles.presents,
    isOwner ? text.roles.owner : edits && text.roles.edits,
    rank === undefined && text.roles.away,
  ];
  const label = html`<b><bdi>${name}</bdi></b> <span class="muted">${rank}</span>
    <small class="muted">${notes.filter(Boolean).join(" · ")}</small>`;
  if (id === study.you) return html`<li class="you">${label}</li>`;
  const relation = relationTo(id);
  const button = (words: string, act: () => unknown): TemplateResult =>
    html`<button @click=${act}>${words}</button>`;
  const toggle = (wanted: Relation, set: string, unset: string): TemplateResult =>
    button(relation === wanted ? unset : set, () =>
      attempt.run(() => setRelation(id, relation === wanted ? "none" : wanted)),
    );
  const isPresentable = edits && id !== presenter && rank !== undefined;
  return html`<li>
    <details name="person">
      <summary>${label}</summary>
      <div class="row">
        ${study.isOwner ? button(edits ? text.disallow : text.allow, () => study.allow(id, !edits)) : nothing}
        ${study.isOwner && isPresentable ? button(text.letPresent, () => study.present(id)) : nothing}
        ${relation === "block" ? nothing : toggle("mute", text.mute, text.unmute)}
        ${toggle("block", text.block, text.unblock)}
      </div>
    </details>
  </li>`;
}

/** Those who are here, and then those with a right who are not, so that the owner can withdraw it. */
export function renderPeople(study: StudyClient, attempt: Attempt): TemplateResult | typeof nothing {
  const text = translate(studyPageText);
  const { people, roles, count } = study;
  if (!roles) return nothing;
  const away = [roles.owner, ...roles.editors].filter(({ id }) => !people.some((each) => each.id === id));
  const unnamed = count - people.length;
  return html`<section class="people" aria-labelledby="people-title">
    <h2 id="people-title">${text.here(count)}</h2>
    <ul role="list">
      ${repeat<Person>(
        [...people, ...away],
        ({ id }) => id,
        (person) => renderPerson(study, attempt, person),
      )}
    </ul>
    ${unnamed > 0 ? html`<p class="muted">${text.unnamed(unnamed)}</p>` : nothing}
  </section>`;
}
