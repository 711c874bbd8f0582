#include "app/cli/request.h"

#include "core/base/limits.h"
#include "core/notation/catalogue.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

#include <CLI/CLI.hpp>

namespace nimbridge {
namespace {

constexpr auto commands = std::to_array<std::pair<QStringView, Task>>({{u"solve", Task::Solve},
                                                                       {u"explain", Task::Explain},
                                                                       {u"table", Task::Table},
                                                                       {u"check", Task::Check},
                                                                       {u"export", Task::Export},
                                                                       {u"worksheet", Task::Worksheet},
                                                                       {u"compare", Task::Compare}});

enum class Input : std::uint8_t { Position, Family };

/// Every option is read as text and checked here, so that its errors are ours to word and translate.
class Parser {
public:
    Parser()
        : m_app(Words::tr("Nimbridge teaches combinatorial games. With no command it opens its window.").toStdString(),
                "nimbridge")
    {
        m_app.footer(Words::tr("A position looks like: nim 3 4 5, \"take(1,3,4) 14\", stairs 2 1 3, \"digraph{a->b; "
                               "b->c} a\", bridgit 5.")
                         .toStdString());
        m_app.set_version_flag("--version", QCoreApplication::applicationVersion().toStdString(),
                               Words::tr("Print the version").toStdString());
        m_app.get_formatter()->label("Usage", Words::tr("Usage").toStdString());
        m_app.require_subcommand(0, 1);
        addShared(m_app);

        CLI::App& solve = addCommand("solve", Words::tr("Say who wins, and by which moves"));
        solve.add_flag("--json", m_request.json, Words::tr("Print JSON").toStdString());
        solve.add_flag("--batch", m_request.batch,
                       Words::tr("Solve one position a line from standard input").toStdString());
        add(solve, "--moves", "N|all", Words::tr("How many winning moves to list (100)"));
        addCommand("explain", Words::tr("Give the reasoning, step by step"));
        CLI::App& table = addFamilyCommand("table", Words::tr("List the values of a family, and their period"));
        table.add_flag("--csv", m_request.csv, Words::tr("Print CSV").toStdString());
        table.add_flag("--outcomes", m_request.outcomes, Words::tr("List who wins, not the values").toStdString());
        add(table, "--from", "N", Words::tr("The least value of each letter (0)"));
        CLI::App& check = addFamilyCommand("check", Words::tr("Test a guess about a family"));
        add(check, "--grundy", "EXPR", Words::tr("A formula for the value"));
        add(check, "--loses-if", "EXPR", Words::tr("A condition under which the player to move loses"));
        addExport();
        addWorksheet();
        addCommand("compare", Words::tr("Say which of two games is the greater"), Input::Family)
            .add_flag("--json", m_request.json, Words::tr("Print JSON").toStdString());
    }

    Result<Request> parse(const QStringList& arguments)
    {
        std::vector<std::string> reversed;
        for (const QString& argument : arguments)
            reversed.push_back(argument.toStdString());
        std::ranges::reverse(reversed);
        try {
            m_app.parse(reversed);
        } catch (const CLI::CallForVersion& version) {
            return Request{.task = Task::Help, .help = QStringLiteral("nimbridge ") + toQString(version.what())};
        } catch (const CLI::Success&) {
            return Request{.task = Task::Help, .help = toQString(m_app.help()).trimmed()};
        } catch (const CLI::ParseError& error) {
            return badInput({ProgramPhrase::MissingOption, error.what()});
        }
        // Words are taken as left-overs, since CLI11 would take `[3,4]` apart and refuse `-3` as a positional.
        for (const std::string& word : m_app.remaining(true)) {
            if (word.size() > 1 && word.front() == '-' &&
                (word[1] == '-' || isLetter(static_cast<unsigned char>(word[1]))) && word != "--")
                return badInput({ProgramPhrase::UnknownOption, word});
            if (word != "--")
                m_request.words += toQString(word);
        }
        for (const auto& [name, task] : commands) {
            if (m_app.got_subcommand(name.toString().toStdString()))
                m_request.task = task;
        }
        RETURN_IF_FAILED(readChoices());
        RETURN_IF_FAILED(readNumbers());
        RETURN_IF_FAILED(readExport());
        RETURN_IF_FAILED(readWorksheet());
        return std::move(m_request);
    }

private:
    void addExport()
    {
        CLI::App& figure = addCommand("export", Words::tr("Write a figure, the steps of an explanation, or a lesson"));
        ExportOptions& options = m_request.figure;
        add(figure, "-o,--output", "OUT",
            Words::tr("The file to write: .svg .pdf .png .gif .dot .tikz .tex .html or .nimbridge"));
        add(figure, "--view", "board|graph|contracted|chart|xor|both", Words::tr("What to draw (board)"));
        add(figure, "--theme", "light|dark|print", Words::tr("The colours (light)"));
        figure.add_flag("--hide-answers", options.hidesAnswers, Words::tr("Write the student's version").toStdString());
        figure.add_flag("--steps", m_wantsSteps, Words::tr("Write every step of the explanation").toStdString());
        figure.add_flag("--game", m_wantsGame,
                        Words::tr("Write every move of the saved game, or of a perfect one").toStdString());
        figure.add_flag("--handout", options.isHandout,
                        Words::tr("Put the steps, the moves or the lesson on A4 sheets").toStdString());
        add(figure, "--step", "N", Words::tr("Draw this step, not the verdict"));
        add(figure, "--explanation", "N|NAME", Words::tr("Which of the position's explanations to follow (1)"));
        add(figure, "--scale", "0.05..20", Words::tr("The size (2 for PNG, otherwise 1)"));
        figure.add_flag("--transparent", options.isTransparent, Words::tr("Leave out the background").toStdString());
        figure.add_flag("--no-legend{false}", options.hasLegend, Words::tr("Leave out the legend").toStdString());
    }

    void addWorksheet()
    {
        CLI::App& sheet = addCommand("worksheet", Words::tr("Write a sheet of problems, and its key"), Input::Family);
        add(sheet, "--to", "N",
            Words::tr("The greatest value of each letter, and the most vertices of a random graph"));
        add(sheet, "--count", "N", Words::tr("How many problems"));
        add(sheet, "--seed", "N", Words::tr("The same seed gives the same problems"));
        add(sheet, "-o,--output", "OUT",
            Words::tr("The sheet: .pdf or .tex, or a figure for each problem: .tikz .svg or .png"));
        add(sheet, "--key", "KEY", Words::tr("The answer key: .pdf or .tex"));
        std::string outcomes = "first|second";
        for (const NamedSide* side : namedSides())
            outcomes.append("|").append(side->key);
        add(sheet, "--outcome", outcomes, Words::tr("Keep only problems with this outcome"));
        add(sheet, "--variants", "V", Words::tr("How many numbered papers to make, with one key (1)"));
        add(sheet, "--level", "1|2|3|4", Words::tr("Keep only problems of this level of practice, or harder (1)"));
        add(sheet, "--title", "TEXT", Words::tr("The heading of each paper"));
        add(sheet, "--theme", "light|dark|print", Words::tr("The colours (print)"));
    }

    Status readWorksheet()
    {
        if (m_request.task == Task::Worksheet && !given("--theme"))
            m_request.figure.theme = ThemeName::Print;
        RETURN_IF_FAILED(choice("--outcome"));
        m_request.outcome = toQString(given("--outcome").value_or("")).toLower().toStdString();
        m_request.key = toQString(given("--key").value_or(""));
        TRY_VALUE(level, choice("--level"));
        m_request.level = level.value_or(0) + 1;
        m_request.title = given("--title").value_or("");
        for (const std::string name : {"--count", "--seed", "--variants"}) {
            bool isNumber = false;
            const std::uint64_t number = toQString(given(name).value_or("0")).toULongLong(&isNumber);
            if (!isNumber)
                return badValue(name);
            if (given(name) && name == "--count")
                m_request.count = number;
            else if (given(name) && name == "--variants")
                m_request.variants = number;
            else if (given(name))
                m_request.seed = number;
        }
        return {};
    }

    Status readExport()
    {
        ExportOptions& options = m_request.figure;
        TRY_VALUE(view, choice("--view"));
        TRY_VALUE(theme, choice("--theme"));
        options.view = static_cast<View>(view.value_or(0));
        options.theme = static_cast<ThemeName>(theme.value_or(0));
        if (m_wantsSteps && m_wantsGame)
            return badInput(ExportPhrase::OneRunOnly);
        options.run = m_wantsSteps ? Run::Steps : m_wantsGame ? Run::Game : Run::One;
        if (isLetter(Scanner(given("--explanation").value_or("")).peek()))
            options.explanationName = m_given.extract("--explanation").mapped();
        for (const std::string name : {"--step", "--explanation"}) {
            const std::size_t number = toQString(given(name).value_or("1")).toUInt();
            if (number == 0)
                return badValue(name);
            if (name == "--explanation")
                options.reveal.explanation = number - 1;
            else if (given(name))
                options.reveal.step = number - 1;
        }
        if (const auto scale = given("--scale")) {
            options.scale = toQString(*scale).toDouble();
            if (!(options.scale >= 0.05 && options.scale <= 20))
                return badValue("--scale");
        }
        return {};
    }

    void add(CLI::App& app, const std::string& names, const std::string& values, const QString& description)
    {
        const std::string name = names.substr(names.find("--"));
        m_allowed[name] = values;
        const auto keep = [this, name](const std::string& value) {
            m_given[name] = value;
            if (name == "--file")
                m_request.files += toQString(value);
        };
        app.add_option_function<std::string>(names, keep, description.toStdString())->type_name(values);
    }

    CLI::App& addCommand(const std::string& name, const QString& description, Input input = Input::Position)
    {
        CLI::App& command = *m_app.add_subcommand(name, description.toStdString());
        addShared(command, input);
        add(command, "--seconds", "N", Words::tr("Give up on a search after this long (60)"));
        return command;
    }

    CLI::App& addFamilyCommand(const std::string& name, const QString& description)
    {
        CLI::App& command = addCommand(name, description, Input::Family);
        command.add_flag("--json", m_request.json, Words::tr("Print JSON").toStdString());
        add(command, "--to", "N", Words::tr("The greatest value of each letter"));
        return command;
    }

    void addShared(CLI::App& app, Input input = Input::Position)
    {
        app.allow_extras();
        app.set_help_flag("-h,--help", Words::tr("Print this help").toStdString());
        add(app, "--lang", "en|ru|zh", Words::tr("The language (the system's)"));
        if (input == Input::Family)
            return;
        add(app, "--file", "FILE",
            Words::tr("Read this file, even if its name looks like a position; - is standard input"));
        add(app, "--as", "digraph|shannon|heaps", Words::tr("What the file holds"));
        add(app, "--tokens", "a,b", Words::tr("The vertices that carry tokens"));
        add(app, "--terminals", "u,v", Words::tr("The terminals of a Shannon game"));
        add(app, "--header", "yes|no", Words::tr("Whether the first row is a header"));
        add(app, "--case", "N", Words::tr("Which test case of a contest input to read"));
        add(app, "--encoding", "NAME", Words::tr("The file's encoding, such as windows-1251 or GB18030"));
    }

    std::optional<std::string> given(const std::string& name) const
    {
        const auto found = m_given.find(name);
        return found == m_given.end() ? std::nullopt : std::optional(found->second);
    }

    Failed badValue(const std::string& name) const
    {
        return badInput({ProgramPhrase::BadOptionValue, name, m_given.at(name), m_allowed.at(name)});
    }

    /// The place of the option's value among those allowed.
    Result<std::optional<int>> choice(const std::string& name) const
    {
        if (!given(name))
            return std::nullopt;
        const qsizetype index = toQString(m_allowed.at(name)).split(u'|').indexOf(toQString(*given(name)).toLower());
        return index < 0 ? Result<std::optional<int>>(badValue(name)) : static_cast<int>(index);
    }

    Status readChoices()
    {
        RETURN_IF_FAILED(choice("--lang"));
        TRY_VALUE(content, choice("--as"));
        TRY_VALUE(header, choice("--header"));
        ReadOptions& reading = m_request.input.reading;
        reading = {.tokens = given("--tokens"), .terminals = given("--terminals")};
        if (content)
            reading.as = static_cast<Content>(*content);
        if (header)
            reading.hasHeader = *header == 0;

        if (given("--case"))
            reading.testCase = toQString(*given("--case")).toUInt();
        if (reading.testCase == 0)
            return badValue("--case");
        m_request.input.encoding = QByteArray::fromStdString(given("--encoding").value_or(""));
        m_request.valueGuess = given("--grundy");
        m_request.lossGuess = given("--loses-if");
        m_request.output = toQString(given("--output").value_or(""));
        return {};
    }

    Status readNumbers()
    {
        for (const std::string name : {"--from", "--to"}) {
            const std::string text = given(name).value_or("0");
            Scanner scanner(text);
            const auto number = scanner.number(limits::stones);
            if (!number || !scanner.atEnd())
                return badValue(name);
            if (name == "--from")
                m_request.from = *number;
            else if (given(name))
                m_request.to = *number;
        }
        bool isNumber = false;
        if (const auto moves = given("--moves")) {
            m_request.mostMoves = *moves == "all" ? SIZE_MAX : toQString(*moves).toULongLong(&isNumber);
            if (*moves != "all" && (!isNumber || moves->starts_with('-')))
                return badValue("--moves");
        }
        if (const auto seconds = given("--seconds")) {
            m_request.seconds = Budget::Seconds(toQString(*seconds).toDouble(&isNumber));
            if (!isNumber || !(m_request.seconds.count() >= 0))
                return badValue("--seconds");
        }
        return {};
    }

    CLI::App m_app;
    Request m_request;
    bool m_wantsSteps = false;
    bool m_wantsGame = false;
    std::map<std::string, std::string> m_allowed;
    std::map<std::string, std::string> m_given;
};

} // namespace

Glance glanceAt(const QStringList& arguments)
{
    Glance glance{.json = arguments.contains(u"--json")};
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        if (arguments[i] == u"--lang" || arguments[i].startsWith(u"--lang="))
            glance.language =
                (arguments[i].contains(u'=') ? arguments[i].section(u'=', 1) : arguments.value(i + 1)).toLower();
        const auto* command = std::ranges::find(commands, arguments[i], &std::pair<QStringView, Task>::first);
        if (command != commands.end() && glance.task == Task::Window &&
            (i == 0 || !arguments[i - 1].startsWith(u"--") || arguments[i - 1].contains(u'=')))
            glance.task = command->second;
    }
    return glance;
}

Result<Request> parseArguments(const QStringList& arguments)
{
    return Parser().parse(arguments);
}

} // namespace nimbridge
