import { run } from "../app/notices";
import { call } from "../engine/client";
import { Select } from "./controls";
import { useView } from "./useView";

/** Shows the settings of a deck, or with no deck those of the collection. */
export function SettingList({ deck }: { deck: string }) {
  const { view } = useView("settings", { deck });
  return (
    <>
      {view?.map(({ name, title, hint, value, choices }) => {
        const change = (wanted: string) =>
          run(call("setting.change", { deck, name, value: wanted }));
        return (
          <div key={name}>
            {choices.length > 0 ? (
              <Select label={title} value={value} choices={choices} onChange={change} />
            ) : (
              <label class="field">
                {title}
                <input
                  key={value}
                  type="text"
                  defaultValue={value}
                  onChange={(event) => change(event.currentTarget.value)}
                />
              </label>
            )}
            <p class="dim small">{hint}</p>
          </div>
        );
      })}
    </>
  );
}
