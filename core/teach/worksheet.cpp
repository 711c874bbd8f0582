#include "core/teach/worksheet.h"

#include "core/base/dice.h"
#include "core/base/scanner.h"
#include "core/formats/phrases.h"
#include "core/impartial/sum.h"
#include "core/notation/family.h"
#include "core/notation/notation.h"
#include "core/teach/phrases.h"
#include "core/teach/practice.h"

#include <deque>
#include <map>
#include <ranges>
#include <set>

namespace nimbridge {
namespace {

/// The cases of a family in a seeded order, with no repeats where they can be counted.
class CaseDeck {
public:
    CaseDeck(std::size_t letters, Number most) : m_letters(letters), m_most(most), m_size(1)
    {
        constexpr Number largest = Number{1} << 62;
        for (std::size_t i = 0; i < letters && m_size; ++i)
            m_size = *m_size <= largest / (most + 1) ? std::optional(*m_size * (most + 1)) : std::nullopt;
    }

    /// Nothing if there are more than 2^62.
    std::optional<Number> size() const { return m_size; }
    /// Nothing once all have been drawn.
    std::optional<State> draw(Dice& dice)
    {
        State values(m_letters);
        if (!m_size) {
            for (Number& value : values)
                value = dice.roll(0, m_most);
            return values;
        }
        if (m_drawn == *m_size)
            return std::nullopt;
        const auto at = [this](Number place) { return m_swapped.contains(place) ? m_swapped.at(place) : place; };
        const Number place = dice.roll(m_drawn, *m_size - 1);
        Number index = at(place);
        const Number displaced = at(m_drawn++);
        m_swapped[place] = displaced;
        for (Number& value : values) {
            value = index % (m_most + 1);
            index /= m_most + 1;
        }
        return values;
    }

private:
    std::size_t m_letters;
    Number m_most;
    std::optional<Number> m_size;
    Number m_drawn = 0;
    /// A Fisher-Yates shuffle that stores only the places that it has changed.
    std::map<Number, Number> m_swapped;
};

using enum WorksheetPhrase;

// These decide which problems a seed gives, so changing one changes sheets that teachers have handed out.
constexpr Number mostCasesTried = 300'000;
constexpr Number mostGraphMisses = 3000;
constexpr std::size_t mostListedMoves = 1000;
constexpr std::size_t mostWeighed = 200;
constexpr std::size_t patienceForNew = 20;

/// One family, and how far its cases have been drawn.
struct Source {

    std::string text;
    std::optional<Family> family;
    CaseDeck deck{0, 0};
    /// Those of the game that it starts with.
    std::span<const NamedSide> sides;
    bool secondCanWin = true;
    /// Set if it stands for random graphs.
    const GraphGame* graphs = nullptr;
    /// Draws since the last that gave a problem.
    Number misses = 0;
    bool isSpent = false;
    bool wasWhollySeen = false;
    /// The least hardness that is wanted, for each outcome. That of a lost position is on another scale than a won
    /// one's.
    std::map<Outcome, Number> leastHardness;
    /// Problems that would do, but that another paper has.
    std::deque<AnalysisPtr> repeats;
};

Result<Source> sourceOf(const std::string& text, Number most)
{
    Scanner scanner(text);
    scanner.skipSpace();
    const std::string keyword = scanner.word();
    scanner.skipSpace();
    const GameKind* game = gameOfKeyword(keyword);
    Source source{.text = text, .sides = game ? game->sides : std::span<const NamedSide>()};
    source.secondCanWin = !game || game->sides.empty() || game->keywords.front().parseTerm;
    if (scanner.atEnd() && game && game->onGraphs && game->onGraphs->keyword == keyword) {
        source.graphs = &*game->onGraphs;
        return most < 2 ? Result<Source>(badInput({TooFewVertices, 2})) : source;
    }
    auto family = Family::parse(text);
    if (!family && family.error().message.is(NotationPhrase::NoLetters))
        return source;
    RETURN_IF_FAILED(family);
    source.family = *family;
    source.deck = CaseDeck(family->letters().size(), most);
    return source;
}

bool canHave(const Source& source, std::string_view outcome)
{
    const bool isOwn = outcome == keyOf(Outcome::Loss) ? source.secondCanWin
                                                       : std::ranges::count(source.sides, outcome, &NamedSide::key) > 0;
    return isOwn || outcome.empty() || outcome == keyOf(Outcome::Win);
}

/// The same for positions that differ only in the order of their parts.
std::string essenceOf(const Position& position)
{
    const Sum* sum = position.sum();
    if (!sum)
        return position.text();
    std::multiset<std::string> parts;
    for (const PartId id : sum->parts())
        parts.insert(sum->part(id).rule.print(sum->part(id).state));
    return join(parts, " + ") + (sum->convention().isMisere ? " misere " : " ") + toText(sum->convention().atOnce);
}

class ProblemPicker {
public:
    ProblemPicker(const WorksheetRequest& request, std::vector<Source> sources, const std::set<std::string>& used,
                  Budget& budget)
        : m_request(request), m_used(used), m_sources(std::move(sources)), m_budget(budget), m_dice(request.seed)
    {}

    /// As many as it can find, up to the count.
    Result<std::vector<AnalysisPtr>> gather()
    {
        for (std::size_t turn = 0; m_problems.size() < m_request.count && !std::ranges::all_of(m_sources, isDry);
             ++turn) {
            Source& source = m_sources[turn % m_sources.size()];
            for (const std::size_t before = m_problems.size(); !isDry(source) && m_problems.size() == before;) {
                if (!source.isSpent && source.repeats.size() < patienceForNew) {
                    RETURN_IF_FAILED(drawFrom(source));
                    continue;
                }
                m_problems.push_back(source.repeats.front());
                source.repeats.pop_front();
            }
            source.misses = 0;
            m_budget.report(m_problems.size(), m_request.count);
        }
        return m_problems;
    }

    Result<std::vector<AnalysisPtr>> set()
    {
        RETURN_IF_FAILED(gather());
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
    static bool isDry(const Source& source) { return source.isSpent && source.repeats.empty(); }

    Status drawFrom(Source& source)
    {
        constexpr std::size_t costOfCase = 200;
        if (!m_budget.spend(costOfCase))
            return m_budget.exhausted();
        ++source.misses;
        if (source.graphs)
            return drawGraph(source);
        const auto values = source.deck.draw(m_dice);
        source.wasWhollySeen = !values;
        source.isSpent = !values || source.misses > mostCasesTried;
        if (source.isSpent)
            return {};
        TRY_VALUE(analysis, consider(source, source.family ? source.family->at(*values) : parsePosition(source.text)));
        const bool isHuge = source.deck.size().value_or(mostCasesTried) >= mostCasesTried;
        if (analysis && isHuge && m_request.outcome == keyOf(Outcome::Loss) && analysis->position().sum() &&
            !analysis->winningMoves.empty())
            return considerAfterWin(source, *values, *analysis);
        return {};
    }

    /// Graphs are as large as they may be, and smaller only once new ones of that size have grown rare.
    Status drawGraph(Source& source)
    {
        const Number most = std::min(m_request.most, source.graphs->mostDrawnVertices);
        const Number least = source.misses < mostGraphMisses / 10 ? most - most / 4 : 2;
        const Number vertices = m_dice.roll(least, most);
        source.isSpent = source.misses > mostGraphMisses;
        RETURN_IF_FAILED(consider(source, parsePosition(source.graphs->draw(vertices, m_dice))));
        return {};
    }

    /// Among large numbers a lost position is too rare to be drawn, but a winning move leads to one. If the move
    /// changes just letters, that is a case of the family too.
    Status considerAfterWin(Source& source, State values, const Analysis& won)
    {
        const Move move = m_dice.pick(won.winningMoves).move;
        for (const auto& [part, to] : move.changes) {
            const StateView from = won.position().sum()->part(part).state;
            for (std::size_t i = 0; i < from.size() && from.size() == to.size(); ++i) {
                if (const auto letter = std::ranges::find(values, from[i]);
                    letter != values.end() && to[i] <= m_request.most)
                    *letter = to[i];
            }
        }
        RETURN_IF_FAILED(consider(source, source.family->at(values)));
        return {};
    }

    /// Keeps the position if it will do. Gives its analysis if it is new and has another outcome than is wanted.
    Result<AnalysisPtr> consider(Source& source, const Result<PositionPtr>& position)
    {
        if (!position || !m_seen.insert((*position)->text()).second)
            return nullptr;
        TRY_VALUE(analysis, (*position)->analyse({mostListedMoves, m_last, ValueEffort::None}, m_budget));
        // Tables of values carry over. Any other strategy belongs to one game only.
        m_last = (*position)->sum() ? analysis : nullptr;
        if (!m_request.outcome.empty() && analysis->outcomeClass() != m_request.outcome)
            return analysis;
        if (!source.leastHardness.empty()) {
            TRY_VALUE(hardness, hardnessOf(analysis, mostWeighed, m_budget));
            if (analysis->isOver || hardness < source.leastHardness.at(analysis->outcome))
                return nullptr;
        }
        if (analysis->moreMoves && !analysis->everyMoveWins)
            m_hasLeftOut = true;
        else if (!analysis->isOver && m_essences.insert(essenceOf(**position)).second)
            m_used.contains(essenceOf(**position)) ? source.repeats.push_back(analysis)
                                                   : m_problems.push_back(analysis);
        else if (m_reserve.size() < 2 * WorksheetRequest::mostProblems)
            m_reserve.push_back(analysis);
        return nullptr;
    }

    const WorksheetRequest& m_request;
    const std::set<std::string>& m_used;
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

/// A level is a rank among the family's own problems, as it is in practice. The sample is the same for every seed.
Status setLevel(Source& source, WorksheetRequest request, Budget& budget)
{
    const std::size_t rank = rankOfLevel.at(request.level - 1);
    request.count = 5 * drawnForLevel;
    request.seed = 0;
    TRY_VALUE(sample, ProblemPicker(request, {source}, {}, budget).gather());
    std::map<std::optional<Outcome>, std::vector<Number>> found;
    for (const AnalysisPtr& analysis : sample) {
        TRY_VALUE(hardness, hardnessOf(analysis, mostWeighed, budget));
        found[analysis->outcome].push_back(hardness);
        found[std::nullopt].push_back(hardness);
    }
    for (const Outcome outcome : {Outcome::Win, Outcome::Loss, Outcome::Draw}) {
        std::vector<Number>& all = found[found.contains(outcome) ? std::optional(outcome) : std::nullopt];
        std::ranges::sort(all);
        source.leastHardness[outcome] = all.empty() ? 0 : all[all.size() * rank / drawnForLevel];
    }
    return {};
}

Result<std::vector<Source>> sourcesFor(const WorksheetRequest& request, Budget& budget)
{
    if (request.families.empty())
        return badInput(NeedsOptions);
    if (request.count < 1 || request.count > WorksheetRequest::mostProblems)
        return badInput({BadCount, WorksheetRequest::mostProblems});
    if (request.variants < 1 || request.variants > WorksheetRequest::mostInAll / request.count)
        return badInput({BadVariants, WorksheetRequest::mostInAll / request.count});
    std::vector<Source> sources;
    for (const std::string& text : request.families) {
        TRY_VALUE(source, sourceOf(text, request.most));
        if (!canHave(source, request.outcome))
            continue;
        RETURN_IF_FAILED(request.level > 1 ? setLevel(source, request, budget) : Status());
        sources.push_back(std::move(source));
    }
    if (sources.empty())
        return badInput({NoSuchOutcome, request.families.front()});
    return sources;
}

} // namespace

Result<std::vector<AnalysisPtr>> makeProblems(const WorksheetRequest& request, Budget& budget)
{
    TRY_VALUE(sources, sourcesFor(request, budget));
    std::vector<AnalysisPtr> problems;
    std::set<std::string> used;
    Dice seeds(request.seed);
    for (WorksheetRequest paper = request; problems.size() < request.count * request.variants;
         paper.seed = seeds.nextSeed()) {
        TRY_VALUE(drawn, ProblemPicker(paper, sources, used, budget).set());
        for (const AnalysisPtr& problem : drawn) {
            used.insert(essenceOf(problem->position()));
            problems.push_back(problem);
        }
    }
    return problems;
}

Result<AnalysisPtr> drawAgain(const WorksheetRequest& request, const std::vector<AnalysisPtr>& problems,
                              std::size_t index, std::uint64_t seed, Budget& budget)
{
    TRY_VALUE(sources, sourcesFor(request, budget));
    std::set<std::string> used;
    std::set<std::string> onPaper;
    for (std::size_t other = 0; other < problems.size(); ++other) {
        used.insert(essenceOf(problems[other]->position()));
        if (other / request.count == index / request.count)
            onPaper.insert(essenceOf(problems[other]->position()));
    }
    WorksheetRequest wider = request;
    wider.count = request.count + 1;
    wider.seed = seed;
    for (std::size_t turn = 0; turn < sources.size(); ++turn) {
        TRY_VALUE(
            drawn,
            ProblemPicker(wider, {sources[(index % request.count + turn) % sources.size()]}, used, budget).gather());
        for (const AnalysisPtr& problem : drawn) {
            if (!onPaper.contains(essenceOf(problem->position())))
                return problem;
        }
    }
    return badInput(NoOtherProblem);
}

Result<AnalysisPtr> analyseProblem(const Position& position, Budget& budget)
{
    TRY_VALUE(analysis, position.analyse({mostListedMoves, nullptr, ValueEffort::None}, budget));
    if (analysis->moreMoves && !analysis->everyMoveWins)
        return overLimit({TooManyForKey, mostListedMoves});
    return analysis;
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
    // The rules of terms come first, then those of sums, and then those of other games, each as the catalogue has them.
    std::map<std::tuple<int, const GameKind*, int>, Message> rules;
    const auto add = [&](int group, const std::string& keyword, const Message& rule) {
        rules.try_emplace({group, gameOfKeyword(keyword), rule.phrase()}, rule);
    };
    for (const AnalysisPtr& problem : problems) {
        if (const auto statement = problem->position().statement())
            add(2, problem->position().keyword(), *statement);
        const Sum* sum = problem->position().sum();
        if (!sum)
            continue;
        for (const auto& [rule, numbers] : sum->terms()) {
            add(0, rule->keyword(), rule->statement());
            if (rule->canBeEndless(numbers))
                add(1, {}, EndlessPlay);
        }
        add(1, {}, sum->isMisere() ? MiserePlay : NormalPlay);
        if (const bool isPlain = sum->convention().spelling == Convention::Spelling::Plain;
            !isPlain || sum->terms().size() > 1)
            add(1, {}, isPlain ? SumRule : UptoRule);
    }
    const auto inOrder = std::views::values(rules);
    return {inOrder.begin(), inOrder.end()};
}

} // namespace nimbridge
