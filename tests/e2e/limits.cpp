#include "e2e/user.hpp"
#include "support/packages.hpp"

namespace ebbing::test {
namespace {

Result run_in_a_gigabyte(const User& user, const Command& words) {
    Command command{"sh", "-c", R"(ulimit -v 1000000 && exec "$0" "$@")", program};
    command.insert(command.end(), words.begin(), words.end());
    return Process(command, user.environment).finish();
}

std::string times(std::size_t count, std::string_view part) {
    std::string whole;
    for (; count > 0; --count) {
        whole += part;
    }
    return whole;
}

TEST_CASE("A file beyond a limit is refused with that limit, in a gigabyte of memory", "[limits]") {
    const User user;
    const std::string notes = anki_database("INSERT INTO n VALUES (1, 'g', 10, 1, 'a|b'); INSERT "
                                            "INTO c VALUES (1, 1, 0, 0, 0, 1, 0, 0)");
    const std::string zeros = zstd_of(std::string(8 << 20, '\0'));
    const auto sparse = [&](const std::string& name, std::uintmax_t megabytes) {
        std::filesystem::resize_file(user.folder.write(name, "Q: a\nA: b\n"), megabytes << 20U);
        return user.folder.path / name;
    };
    for (const auto& [file, cause] : std::vector<std::pair<std::string, std::string>>{
             {sparse("huge.txt", 2000), "limit of 512 MB"},
             {user.folder.write("field.md", "Q: a\nA: " + times(1'000'000, "word ")),
              "limit of 4 MB"},
             {user.folder.write("media.apkg", zipped({{"collection.anki21b", zstd_of(notes)},
                                                      {"media", zstd_of("\x0a\x03\x0a\x01z")},
                                                      {"0", times(33, zeros)}})),
              "limit of 256 MB"},
             {user.folder.write("bomb.apkg", zipped({{"collection.anki21b", times(400, zeros)}})),
              "200 times"},
             {user.folder.write("deep.json", times(100'000, "[")), "nested"},
             {user.folder.write("deep.html", times(100'000, "<div>") + "Q: a<br>A: b"),
              "nested"}}) {
        const Result result = run_in_a_gigabyte(user, {"import", file});
        INFO(file);
        CHECK(result.exit == 1);
        CHECK_THAT(result.errors, mentions(cause));
    }
    CHECK(user.json({"stats"})["notes"] == 0);
}

TEST_CASE("A card beyond a limit is drawn without what is too large, in a gigabyte of memory",
          "[limits]") {
    const User user;
    const std::string vast(
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x75\x30\0\0\x75\x30\x08\x06\0\0\0\0\0\0\0", 33);
    user.folder.write("vast.png", vast);
    user.json({"import",
               user.folder.write("a.md", "Q: ![](vast.png) one\nA: x\n\nQ: $" + times(300, "{") +
                                             "x" + times(300, "}") + "$\nA: y\n\nQ: Three\nA: z\n" +
                                             times(20'000, "> ") + "z\n")});
    user.json(
        {"import",
         user.folder.write(
             "a.apkg",
             zipped({{"collection.anki2",
                      anki_database("UPDATE col SET models = replace(models, '{{Front}}', '" +
                                    times(20'000, "{{#Front}}") + times(20'000, "{{/Front}}") +
                                    "'); INSERT INTO n VALUES (1, 'g', 10, 1, 'a|b'); INSERT INTO "
                                    "c VALUES (1, 1, 0, 0, 0, 1, 0, 0)")}}))});
    const nlohmann::json notes = user.json({"list"});
    REQUIRE(notes.size() == 4);
    for (const nlohmann::json& note : notes) {
        const Result result = run_in_a_gigabyte(user, {"render", note["cards"][0]["id"], "--side",
                                                       "back", "-o", user.folder.path / "out.png"});
        INFO(result.errors);
        CHECK(result.exit == 0);
    }
    CHECK_THAT(run_in_a_gigabyte(user, {"check"}).out, mentions("nested"));
}

} // namespace
} // namespace ebbing::test
