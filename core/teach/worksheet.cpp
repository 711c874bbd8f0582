#include "core/teach/worksheet.h"

#include "core/base/scanner.h"
#include "core/formats/phrases.h"
#include "core/games/shannon/shannon_analysis.h"
#include "core/impartial/sum.h"
#include "core/notation/notation.h"
#include "core/teach/worksheet_draws.h"
#include "core/teach/worksheet_phrases.h"

#include <set>

namespace nimbridge {
namespace {

using enum WorksheetPhrase;

// These decide which problems a seed gives, so changing one changes sheets that teachers have handed out.
constexpr Number mostCasesTried = 300'000;
constexpr Number mostGraphMisses = 3000;
constexpr std::size_t mostListedMoves = 1000;
constexpr Number mostTokenVertices = 20;
/// Its edges are then few enough to be numbered in the drawing.
constexpr Number mostShannonVertices = 13;

/// One family, and how far its cases have been drawn.
struct Source {
    enum class Kind : std::uint8_t { Family, Fixed, TokenGraphs, ShannonGraphs };

    Kind kind;
    std::string text;
    std::optional<Family> family;
    CaseDeck deck{0, 0};
    bool isShannon = false;
    /// Draws since the last that gave a problem.
    Number misses = 0;
    bool isSpent = false;
    bool wasWhollySeen = false;
};

Result<Source> sourceOf(const std::string& text, Number most)
{
    Scanner scanner(text);
    scanner.skipSpace();
    const std::string keyword = scanner.word();
    scanner.skipSpace();
    const bool isShannon = keyword == "shannon" || keyword == "bridgit";
    if (scanner.atEnd() && (keyword == "digraph" || keyword == "shannon")) {
        if (most < 2)
            return badInput({TooFewVertices, 2});
        return Source{.kind = isShannon ? Source::Kind::ShannonGraphs : Source::Kind::TokenGraphs,
                      .text = text,
                      .isShannon = isShannon};
    }
    auto family = Family::parse(text);
    if (!family && family.error().message.is(NotationPhrase::NoLetters))
        return Source{.kind = Source::Kind::Fixed, .text = text, .isShannon = isShannon};
    RETURN_IF_FAILED(family);
    return Source{Source::Kind::Family, text, *family, CaseDeck(family->letters().size(), most), isShannon};
}

std::optional<WantedOutcome> outcomeOf(const Analysis& analysis)
{
    if (const auto* shannon = dynamic_cast<const ShannonAnalysis*>(&analysis)) {
        const ShannonClass kind = shannon->solution().kind;
        return kind == ShannonClass::Short ? WantedOutcome::Short
               : kind == ShannonClass::Cut ? WantedOutcome::Cut
                                           : WantedOutcome::First;
    }
    if (analysis.outcome == Outcome::Draw)
        return std::nullopt;
    return analysis.outcome == Outcome::Win ? WantedOutcome::First : WantedOutcome::Second;
}

bool canHave(const Source& source, std::optional<WantedOutcome> outcome)
{
    return !outcome || outcome == WantedOutcome::First || source.isShannon != (outcome == WantedOutcome::Second);
}

/// The same for positions that differ only in the order of their parts.
std::string essenceOf(const Position& position)
{
    const auto* sum = dynamic_cast<const Sum*>(&position);
    if (!sum)
        return position.text();
    std::multiset<std::string> parts;
    for (const PartId id : sum->parts())
        parts.insert(sum->part(id).rule.print(sum->part(id).state));
    return join(parts, " + ") + (sum->convention().isMisere ? " misere " : " ") + toText(sum->convention().atOnce);
}

class ProblemPicker {
public:
    ProblemPicker(const WorksheetRequest& request, std::vector<Source> sources, Budget& budget)
        : m_request(request), m_sources(std::move(sources)), m_budget(budget), m_dice(request.seed)
    {}

    Result<std::vector<AnalysisPtr>> set()
    {
        for (std::size_t turn = 0;
             m_problems.size() < m_request.count && !std::ranges::all_of(m_sources, &Source::isSpent); ++turn) {
            Source& source = m_sources[turn % m_sources.size()];
            for (const std::size_t before = m_problems.size(); !source.isSpent && m_problems.size() == before;)
                RETURN_IF_FAILED(drawFrom(source));
            source.misses = 0;
            m_budget.report(m_problems.size(), m_request.count);
        }
        std::ranges::stable_partition(m_reserve, [](const AnalysisPtr& analysis) { return !analysis->isOver; });
        for (std::size_t i = 0; i < m_reserve.size() && m_problems.size() < m_request.count; ++i)
            m_problems.push_back(m_reserve[i]);
        if (m_problems.size() < m_request.count) {
            const bool isCertain = std::ranges::all_of(m_sources, &Source::wasWhollySeen) && !m_hasLeftOut;
            return badInput({isCertain ? TooFewExist : TooFewFound, m_request.count, m_problems.size()});
        }
        return std::move(m_problems);
    }

private:
    Status drawFrom(Source& source)
    {
        constexpr std::size_t costOfCase = 200;
        if (!m_budget.spend(costOfCase))
            return m_budget.exhausted();
        ++source.misses;
        if (source.kind == Source::Kind::TokenGraphs || source.kind == Source::Kind::ShannonGraphs)
            return drawGraph(source);
        const auto values = source.deck.draw(m_dice);
        source.wasWhollySeen = !values;
        source.isSpent = !values || source.misses > mostCasesTried;
        if (source.isSpent)
            return {};
        TRY_VALUE(analysis, consider(source.family ? source.family->at(*values) : parsePosition(source.text)));
        const bool isHuge = source.deck.size().value_or(mostCasesTried) >= mostCasesTried;
        if (analysis && isHuge && m_request.outcome == WantedOutcome::Second && !analysis->winningMoves.empty())
            return considerAfterWin(*source.family, *values, *analysis);
        return {};
    }

    /// Graphs are as large as they may be, and smaller only once new ones of that size have grown rare.
    Status drawGraph(Source& source)
    {
        const Number most = std::min(m_request.most, source.isShannon ? mostShannonVertices : mostTokenVertices);
        const Number least = source.misses < mostGraphMisses / 10 ? most - most / 4 : 2;
        const Number vertices = m_dice.roll(least, most);
        source.isSpent = source.misses > mostGraphMisses;
        RETURN_IF_FAILED(consider(
            parsePosition(source.isShannon ? randomShannonGame(vertices, m_dice) : randomTokenGame(vertices, m_dice))));
        return {};
    }

    /// Among large numbers a lost position is too rare to be drawn, but a winning move leads to one. If the move
    /// changes just letters, that is a case of the family too.
    Status considerAfterWin(const Family& family, State values, const Analysis& won)
    {
        const Move move = m_dice.pick(won.winningMoves).move;
        for (const auto& [part, to] : move.changes) {
            const StateView from = static_cast<const Sum&>(won.position()).part(part).state;
            for (std::size_t i = 0; i < from.size() && from.size() == to.size(); ++i) {
                if (const auto letter = std::ranges::find(values, from[i]);
                    letter != values.end() && to[i] <= m_request.most)
                    *letter = to[i];
            }
        }
        RETURN_IF_FAILED(consider(family.at(values)));
        return {};
    }

    /// Keeps the position if it will do. Gives its analysis if it is new and has another outcome than is wanted.
    Result<AnalysisPtr> consider(const Result<PositionPtr>& position)
    {
        if (!position || !m_seen.insert((*position)->text()).second)
            return nullptr;
        TRY_VALUE(analysis, (*position)->analyse({mostListedMoves, m_last, ValueEffort::None}, m_budget));
        // Tables of values carry over. A Shannon game's trees belong to one game only.
        m_last = dynamic_cast<const Sum*>(position->get()) ? analysis : nullptr;
        if (m_request.outcome && outcomeOf(*analysis) != m_request.outcome)
            return analysis;
        if (analysis->moreMoves && !analysis->everyMoveWins)
            m_hasLeftOut = true;
        else if (!analysis->isOver && m_essences.insert(essenceOf(**position)).second)
            m_problems.push_back(analysis);
        else if (m_reserve.size() < 2 * WorksheetRequest::mostProblems)
            m_reserve.push_back(analysis);
        return nullptr;
    }

    const WorksheetRequest& m_request;
    std::vector<Source> m_sources;
    Budget& m_budget;
    Dice m_dice;
    std::set<std::string> m_seen;
    std::set<std::string> m_essences;
    std::vector<AnalysisPtr> m_problems;
    std::vector<AnalysisPtr> m_reserve;
    AnalysisPtr m_last;
    /// A problem had more winning moves than a key can list.
    bool m_hasLeftOut = false;
};

void addRules(const Sum& sum, std::set<WorksheetPhrase>& rules)
{
    // The first that fits is taken.
    constexpr auto byKeyword = std::to_array<std::pair<std::string_view, WorksheetPhrase>>({{"nim", NimRule},
                                                                                            {"take(if", TakeIfRule},
                                                                                            {"take", TakeRule},
                                                                                            {"split", SplitRule},
                                                                                            {"octal", OctalRule},
                                                                                            {"kayles", KaylesRule},
                                                                                            {"dawson", DawsonRule},
                                                                                            {"grundy", GrundyRule},
                                                                                            {"lasker", LaskerRule},
                                                                                            {"wythoff", WythoffRule},
                                                                                            {"stairs", StairsRule},
                                                                                            {"coins", CoinsRule},
                                                                                            {"digraph", TokenRule}});
    for (const auto& [rule, numbers] : sum.terms()) {
        const std::string text = rule->print(numbers);
        const auto* found =
            std::ranges::find_if(byKeyword, [&](const auto& entry) { return text.starts_with(entry.first); });
        if (found != byKeyword.end())
            rules.insert(found->second);
        if (rule->canBeEndless(numbers))
            rules.insert(EndlessPlay);
    }
    rules.insert(sum.convention().isMisere ? MiserePlay : NormalPlay);
    if (sum.convention().spelling != Convention::Spelling::Plain)
        rules.insert(UptoRule);
    else if (sum.terms().size() > 1)
        rules.insert(SumRule);
}

} // namespace

Result<std::vector<AnalysisPtr>> makeProblems(const WorksheetRequest& request, Budget& budget)
{
    if (request.families.empty())
        return badInput(NeedsOptions);
    if (request.count < 1 || request.count > WorksheetRequest::mostProblems)
        return badInput({BadCount, WorksheetRequest::mostProblems});
    std::vector<Source> sources;
    for (const std::string& text : request.families) {
        TRY_VALUE(source, sourceOf(text, request.most));
        if (canHave(source, request.outcome))
            sources.push_back(std::move(source));
    }
    if (sources.empty())
        return badInput({NoSuchOutcome, request.families.front()});
    return ProblemPicker(request, std::move(sources), budget).set();
}

std::vector<std::string> familiesIn(const std::vector<std::string>& words)
{
    std::vector<std::string> families;
    bool leadsOn = false;
    for (const std::string& word : words) {
        const std::string lower = lowerCase(word);
        if (families.empty() || (!leadsOn && startsWithGameKeyword(Scanner(word))))
            families.push_back(word);
        else
            families.back() += " " + word;
        const std::string last = lower.substr(lower.find_last_of(' ') + 1);
        leadsOn = last.ends_with('+') || last == "misere" || last == "misère" || last.starts_with("upto(");
    }
    return families;
}

std::vector<Message> rulesFor(const std::vector<AnalysisPtr>& problems)
{
    std::set<WorksheetPhrase> rules;
    for (const AnalysisPtr& problem : problems) {
        if (const auto* shannon = dynamic_cast<const ShannonPosition*>(&problem->position()))
            rules.insert(shannon->network()->bridgitOrder ? BridgitRule : ShannonRule);
        else
            addRules(static_cast<const Sum&>(problem->position()), rules);
    }
    return {rules.begin(), rules.end()};
}

} // namespace nimbridge
