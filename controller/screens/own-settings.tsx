import type { VNode } from "preact";
import type { Connection } from "../../shared/browser/connection.ts";
import { keepingLanguage } from "../../shared/browser/language.ts";
import { LanguagePicker } from "../../shared/browser/language-picker.tsx";
import { t } from "../../shared/browser/say.ts";
import { SpiderPortrait } from "../../shared/browser/spider-portrait.tsx";
import { NAME_CHARACTERS } from "../../shared/protocol/names.ts";
import type { Status } from "../../shared/protocol/notices.ts";
import { msg } from "../../shared/words/message.ts";
import { Button } from "./button.tsx";
import { NameField } from "./name-field.tsx";

interface Props {
  status: Status;
  connection: Connection;
  showsGame: boolean;
  onShowGame(): void;
  onSwap(): void;
}

/** What any guest may change for themselves. */
export function OwnSettings({
  status: { player, name, team, colours, assisted },
  connection,
  showsGame,
  onShowGame,
  onSwap,
}: Props): VNode {
  const chosenTeam = connection.outbox.pending("pick-team")?.team ?? team;
  return (
    <>
      <LanguagePicker />
      <h2>{t("phone.name", { most: NAME_CHARACTERS })}</h2>
      <NameField name={name} connection={connection} />
      {colours.length > 0 && <h2>{t("phone.colour")}</h2>}
      <div class="colours">
        {colours.map(({ team, names }) => (
          <Button
            key={team}
            label={msg("phone.colour.worn-by", { names })}
            chosen={team === chosenTeam}
            onClick={() => connection.ask({ type: "pick-team", team })}
          >
            <SpiderPortrait team={team} member={0} isBot={false} />
          </Button>
        ))}
      </div>
      <div class="assist">
        <Button
          label={msg("phone.assist", { isOn: assisted })}
          chosen={assisted}
          onClick={() => connection.ask({ type: "set-assist", player, assisted: !assisted })}
        />
        <p>{t("phone.assist.does")}</p>
      </div>
      <div class="row">
        <Button label={msg("phone.show-game")} chosen={showsGame} onClick={onShowGame} />
        <Button label={msg("phone.swap")} onClick={onSwap} />
        <Button label={msg("phone.leave")} onClick={() => connection.leave()} />
      </div>
      <a href={keepingLanguage("/bestiary")} target="_blank" rel="noopener">
        {t("phone.field-guide")}
      </a>
    </>
  );
}
