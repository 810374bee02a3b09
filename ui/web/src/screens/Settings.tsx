import { textSize, theme } from "../app/appearance";
import { Select } from "../parts/controls";
import { Page, Panel } from "../parts/Page";
import { SettingList } from "../parts/SettingList";

export function Settings() {
  return (
    <Page title="Settings">
      <Panel title="On this device">
        <Select
          label="Theme"
          value={theme.value}
          choices={["system", "light", "dark"]}
          onChange={(value) => {
            theme.value = value;
          }}
        />
        <Select
          label="Text size"
          value={textSize.value}
          choices={["90%", "100%", "115%", "130%", "150%", "200%"]}
          onChange={(value) => {
            textSize.value = value;
          }}
        />
      </Panel>
      <Panel title="Studying">
        <SettingList deck="" />
      </Panel>
    </Page>
  );
}
