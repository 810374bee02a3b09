import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { diagram, test } from "./support/phone.ts";
import { Desktop } from "./support/programs.ts";

/** Rewrites an exported package as one that was made in Anki, with this text in its first field. */
const rewriting = `
import sqlite3, sys, zipfile
with zipfile.ZipFile("own.apkg") as own, zipfile.ZipFile("theirs.apkg", "w") as theirs:
    for name in own.namelist():
        own.extract(name)
        if name.startswith("collection"):
            with sqlite3.connect(name) as database:
                database.execute("UPDATE col SET models = replace(models, 'Ebbing source', 'Other')")
                database.execute("UPDATE notes SET flds = ? || flds", [sys.argv[1]])
        theirs.write(name)
`;

const hostile =
  `<b class=k>Bold</b> <script>document.title = "ran"</script><img src="https://example.invalid/a.png" onerror="document.title = 'ran'">` +
  `<a href="javascript:document.title = 'ran'">link</a><link rel=stylesheet href="https://example.invalid/a.css">` +
  String.raw`\(\href{https://example.invalid}{x} \includegraphics{https://example.invalid/b.png} \vec{v}\)`;

const silentWave = Buffer.from(
  "UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQQAAAAAAAAA",
  "base64",
);

test("An Anki package shows its picture and plays its sound, and its scripts never run", async ({
  phone,
  page,
}) => {
  const desktop = new Desktop();
  desktop.write(
    "a.svg",
    diagram.replace("</svg>", "<image href='https://example.invalid/c.png'/></svg>"),
  );
  desktop.write("a.wav", silentWave);
  desktop.run("add", "![](a.svg) [sound:a.wav]", "The back");
  desktop.run("export", "own.apkg");
  execFileSync("python3", ["-c", rewriting, hostile], { cwd: desktop.folder });
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      return play.call(this).then(() => document.body.classList.add("played"));
    };
  });
  await phone.open("import");
  await phone.choose("Open a file", `${desktop.folder}/theirs.apkg`);
  await phone.tap("Add 1 note");
  await phone.tap("Study");
  await expect(page.getByRole("img", { name: "A figure" })).toBeVisible();
  await expect(page.locator(".katex")).toBeVisible();
  await expect(page.locator("body")).toHaveClass("played");
  await expect(page.locator(".card a, .card script")).toHaveCount(0);
  await expect(page).toHaveTitle("Card 1 of 1 - Ebbing");

  await phone.tap("Edit");
  const front = page.getByRole("textbox", { name: "Front" });
  await front.fill((await front.inputValue()).replace("Bold", "Bolder"));
  await phone.tap("Save");
  await phone.sees("Saved.");
  expect((await phone.copyToDesktop()).run("list")[0].front).toContain("<b class=k>Bolder</b>");
});
