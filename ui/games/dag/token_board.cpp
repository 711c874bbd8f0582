#include "core/base/limits.h"
#include "core/games/dag/token_rule.h"
#include "ui/boards/graph_editor.h"
#include "ui/boards/graph_figure.h"
#include "ui/games/dag/view.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

using Sample = LegendEntry::Sample;

/// Tokens sit on a vertex's rim, from the upper left.
constexpr double tokenSide = 0.625;

const TokenRule& ruleOf(const TermScene& scene)
{
    return static_cast<const TokenRule&>(*scene.term().rule);
}

/// The token that is the target, or the first that stands on it.
std::optional<std::size_t> tokenMeantBy(const TermScene& scene, const Target& target)
{
    if (target.subject.term != scene.id || target.subject.thing == Thing::Edge)
        return std::nullopt;
    const State& tokens = scene.term().numbers;
    const std::size_t index = target.subject.thing == Thing::Item
                                  ? target.subject.index
                                  : std::ranges::find(tokens, tokenOn(VertexId(target.subject.index))) - tokens.begin();
    return index < tokens.size() ? std::optional(index) : std::nullopt;
}

class TokenGraphDrawing {
public:
    explicit TokenGraphDrawing(const TermScene& scene)
        : m_scene(scene), m_graph(ruleOf(scene).graph()),
          m_figure(scene.scene, {scene.id, m_graph, Directedness::Directed})
    {}

    Picture draw()
    {
        const bool hasLabels =
            !m_scene.scene.isFigure || m_scene.marks().has(Trait::Value) || m_scene.marks().has(Trait::Outcome);
        if (hasLabels && m_scene.showsOutcomes()) {
            m_picture.addLegend({Sample::Dot, Role::Loss, Words::tr("mover loses (P)")});
            m_picture.addLegend({Sample::Dot, Role::Win, Words::tr("mover wins (N)")});
        } else if (hasLabels) {
            m_picture.addLegend({Sample::Dot, Role::Unknown, Words::tr("value under normal play")});
        }
        if (hasLabels || !m_scene.term().numbers.empty())
            m_picture.addLegend({Sample::Dot, Role::Token, Words::tr("token")});
        addEdges();
        IdVector<VertexId, QString> names;
        for (const VertexId vertex : m_graph.vertices()) {
            addVertex(vertex);
            names.add(drawnLabel(m_graph, vertex));
        }
        const std::vector<Rect> labels = m_figure.addLabels(m_picture, names, heading(tokenSide));
        constexpr Point leastSize{360, 200};
        m_picture.frame.include(m_graph.vertexCount() == 0
                                    ? Rect::around({}, 720, 380)
                                    : Rect::around(m_picture.frame.centre(), leastSize.x, leastSize.y));
        // A call-out that finds no room among the vertices is sure of it here.
        constexpr double calloutRoom = 16;
        m_picture.frame.high.y += calloutRoom;
        addTokens();
        addCallout(labels);
        return std::move(m_picture);
    }

private:
    Subject subject(VertexId vertex) const { return Subject::of(vertex, m_scene.id); }

    void collectSlides(const Move& move, std::set<Edge>& slides) const
    {
        for (const Change& change : move.changes) {
            if (const Sum::Part part = m_scene.sum().part(change.part); part.term == m_scene.id)
                slides.insert({VertexId(part.state.front()), VertexId(change.to.front())});
        }
    }

    /// Where edges are faint, the vertices whose moves are drawn strongly: the one pointed at, or else those with
    /// tokens.
    std::set<VertexId> spotlit() const
    {
        const auto& hover = m_scene.scene.hover;
        if (hover && hover->subject.term == m_scene.id && hover->subject.thing == Thing::Vertex &&
            !m_scene.scene.preview)
            return {VertexId(hover->subject.index)};
        std::set<VertexId> lit;
        for (const VertexId vertex : m_graph.vertices()) {
            if (m_scene.marks().has(subject(vertex), Trait::Focus))
                return {};
        }
        for (const Number token : m_scene.term().numbers)
            lit.emplace(token);
        return lit;
    }

    void addEdges()
    {
        constexpr std::size_t mostPlainEdges = 60;
        std::set<Edge> winning;
        for (const Move& move : m_scene.marks().moves)
            collectSlides(move, winning);
        std::set<Edge> previewed;
        if (m_scene.scene.preview)
            collectSlides(*m_scene.scene.preview, previewed);
        std::set<Edge> played;
        for (std::size_t token = 0; m_scene.numbersBefore() && token < m_scene.term().numbers.size(); ++token) {
            if (const Edge slide{VertexId((*m_scene.numbersBefore())[token]), VertexId(m_scene.term().numbers[token])};
                slide.from != slide.to)
                played.insert(slide);
        }
        const bool fades = m_graph.edges().size() > mostPlainEdges;
        const std::set<VertexId> lit = fades ? spotlit() : std::set<VertexId>();

        for (const EdgeId id : m_graph.edges().ids()) {
            const Edge edge = m_graph.edges()[id];
            const auto has = [&](Trait trait) { return m_scene.marks().has(Subject::of(id, m_scene.id), trait); };
            Role role = fades ? Role::FaintEdge : Role::Edge;
            if (has(Trait::Wrong))
                role = Role::WrongEdge;
            else if (has(Trait::Winning) || winning.contains(edge))
                role = Role::WinningEdge;
            else if (has(Trait::Focus) || lit.contains(edge.from))
                role = Role::FocusEdge;
            else if (has(Trait::OnCycle))
                role = Role::CycleEdge;
            m_figure.addEdge(m_picture, id, role);
            if (played.erase(edge) > 0)
                addLastMove(m_picture, m_figure.keyOf(id), Curve{m_figure.routes()[id]});
            if (previewed.contains(edge))
                m_picture.add(Key("preview", m_figure.keyOf(id)), Curve{m_figure.routes()[id]}, Role::HoverEdgeHalo);
            if (role == Role::WinningEdge)
                m_picture.addLegend({Sample::Line, role, Words::tr("winning move")});
            else if (role == Role::CycleEdge)
                m_picture.addLegend({Sample::Line, role, Words::tr("cycle")});
        }
    }

    QString textIn(VertexId vertex, std::optional<Outcome> outcome) const
    {
        if (const auto value = m_scene.marks().value(subject(vertex)))
            return QString::number(toNumber(*value));
        if (!outcome || outcome == Outcome::Draw)
            return outcome ? QString() : QStringLiteral("?");
        return outcome == Outcome::Win ? QStringLiteral("N") : QStringLiteral("P");
    }

    void addVertex(VertexId vertex)
    {
        auto outcome = m_scene.marks().outcome(subject(vertex));
        if (const auto value = m_scene.marks().value(subject(vertex)))
            outcome = value == Grundy{0} ? Outcome::Loss : Outcome::Win;
        if (!outcome && m_scene.scene.isFigure) {
            m_figure.addVertex(m_picture, vertex, Role::PlainVertex);
            return;
        }
        if (!m_scene.showsOutcomes())
            outcome.reset();
        constexpr std::array roles{Role::Loss, Role::Win, Role::Draw};
        const Role role = outcome ? roles[static_cast<std::size_t>(*outcome)] : Role::Unknown;
        if (role == Role::Draw)
            m_picture.addLegend({Sample::Dot, role, Words::tr("draw")});
        m_figure.addVertex(m_picture, vertex, role);

        const QString text = textIn(vertex, outcome);
        Label label{m_figure.places()[vertex], text,
                    text.size() > 3   ? 12
                    : text.size() > 2 ? metrics::text
                                      : metrics::largeText};
        const Role textRole = role == Role::Loss ? Role::InverseText : outcome ? Role::StrongText : Role::QuietText;
        const Key key("value", m_figure.keyOf(vertex));
        const auto movesLeft = outcome ? m_scene.marks().get(subject(vertex), Trait::MovesLeft) : std::nullopt;
        if (movesLeft)
            label.align = Align::Right;
        m_picture.add(key, label, textRole).motion = Motion::Watch;
        if (movesLeft) {
            const Label subscript{label.anchor + Point{0.5, 7}, QString::number(*movesLeft),
                                  *movesLeft < 10    ? 15.0
                                  : *movesLeft < 100 ? 12.0
                                                     : 8.0,
                                  Align::Left};
            m_picture.add(Key("moves left", key), subscript, textRole).carrier = key;
            m_picture.addLegend({Sample::None, Role::Text, Words::tr("small number: moves left")});
        }
    }

    void addTokens()
    {
        constexpr std::size_t mostSideBySide = 3;
        const State& tokens = m_scene.term().numbers;
        std::map<Number, std::size_t> counts;
        for (const Number token : tokens)
            ++counts[token];
        std::map<Number, std::size_t> placed;
        const auto held = heldToken();
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const std::size_t ordinal = placed[tokens[i]]++;
            const bool isStack = counts[tokens[i]] > mostSideBySide;
            const double side = tokenSide + (isStack ? 0 : 0.105 * static_cast<double>(ordinal));
            const Point home = m_figure.places()[VertexId(tokens[i])] + heading(side) * (metrics::vertexRadius + 4);
            const Disc disc{held == i ? m_scene.scene.drag->point : home, metrics::tokenRadius + (isStack ? 4 : 0)};
            const Subject item = m_scene.item(i);
            if (m_scene.scene.isSelected(item) || m_scene.marks().has(item, Trait::Focus))
                m_picture.add(Key("token halo", m_scene.id, i), Disc{disc.centre, disc.radius + metrics::haloMargin},
                              Role::Flash);
            // A token under the pointer must not hide the vertex that it is being dropped on.
            m_picture.add(Key("token", m_scene.id, i), disc, Role::Token,
                          held == i ? std::nullopt : std::optional(Target{item, tokens[i]}));
            if (isStack && ordinal == 0)
                m_picture.add(Key("token count", m_scene.id, tokens[i]),
                              Label{home, QString::number(counts[tokens[i]]), metrics::smallText}, Role::TokenText);
        }
    }

    std::optional<std::size_t> heldToken() const
    {
        const auto& drag = m_scene.scene.drag;
        return drag && drag->origin && !isEditing(m_scene.scene.tool) ? tokenMeantBy(m_scene, *drag->origin)
                                                                      : std::nullopt;
    }

    void addCallout(const std::vector<Rect>& labels)
    {
        const auto& callout = m_scene.marks().callout;
        if (!callout || callout->subject.term != m_scene.id)
            return;
        const QString text = say(callout->message);
        const double size = m_graph.vertexCount() > metrics::classroomVertices ? metrics::largeText : metrics::text + 1;
        const Point extent{textWidth(text, Role::CalloutText, size) + 1.5 * size, 1.9 * size};
        const VertexId vertex(callout->subject.index);
        const Rect room = m_picture.frame;
        const Rect box = roomBeside(vertex, extent, m_figure.places(), m_figure.routes(), labels, room);
        m_picture.add(Key("callout", m_figure.keyOf(vertex)), Box{box, extent.y / 2}, Role::Callout).label =
            Key("callout text", m_figure.keyOf(vertex));
        m_picture.add(Key("callout text", m_figure.keyOf(vertex)), Label{box.centre(), text, size}, Role::CalloutText);
    }

    const TermScene& m_scene;
    const Graph& m_graph;
    GraphFigure m_figure;
    Picture m_picture;
};

/// The vertex that a target is, stands on, or points to.
VertexId vertexMeantBy(const TermScene& scene, const Target& target)
{
    if (target.subject.thing == Thing::Edge)
        return ruleOf(scene).graph().edges()[EdgeId(target.subject.index)].to;
    return target.subject.thing == Thing::Item ? VertexId(target.detail) : VertexId(target.subject.index);
}

Response slide(const TermScene& scene, std::size_t token, VertexId to)
{
    return play(scene.scene, {scene.partAt(token), {tokenOn(to)}});
}

/// Each click goes on to the next label: P, N, a draw, none.
Response guessOutcome(const TermScene& scene, Subject subject, std::optional<Outcome> typed)
{
    Guesses guesses = scene.scene.guesses;
    const auto found = guesses.find(subject);
    const auto* current = found == guesses.end() ? nullptr : std::get_if<Outcome>(&found->second);
    if (typed)
        guesses[subject] = *typed;
    else if (current && *current == Outcome::Draw)
        guesses.erase(found);
    else
        guesses[subject] = !current ? Outcome::Loss : *current == Outcome::Loss ? Outcome::Win : Outcome::Draw;
    return {.guesses = std::move(guesses)};
}

Response guessValue(const TermScene& scene, Subject subject)
{
    const QString prompt = fill(Words::tr("Value of %1"), {drawnLabel(ruleOf(scene).graph(), VertexId(subject.index))});
    return askNumber(prompt, 0, limits::drawnVertices, [before = scene.scene.guesses, subject](Number value) {
        Guesses guesses = before;
        guesses[subject] = Grundy{value};
        return Response{.guesses = std::move(guesses)};
    });
}

Response clickEdge(const TermScene& scene, Edge edge)
{
    if (const auto token = tokenMeantBy(scene, {Subject::of(edge.from, scene.id)}))
        return slide(scene, *token, edge.to);
    return Response::refusing(
        fill(Words::tr("No token stands on %1."), {drawnLabel(ruleOf(scene).graph(), edge.from)}));
}

Response clickVertex(const TermScene& scene, const Target& target)
{
    const VertexId vertex = vertexMeantBy(scene, target);
    const State& tokens = scene.term().numbers;
    const auto leadsHere = [&](std::size_t token) {
        return ruleOf(scene).check(std::array{tokens[token]}, std::array{tokenOn(vertex)}).has_value();
    };
    const auto here = tokenMeantBy(scene, target);
    const Selection& selection = scene.scene.selection;
    if (const auto chosen = selection.empty() ? std::nullopt : tokenMeantBy(scene, {selection.front()})) {
        if (leadsHere(*chosen) || !here)
            return slide(scene, *chosen, vertex);
        if (tokens[*chosen] == tokens[*here])
            return {.selection = Selection()};
    }
    const Subject subject = Subject::of(vertex, scene.id);
    if (here)
        return {.selection = Selection{scene.item(*here)}, .inspect = subject};

    // Tokens on one vertex are alike, so only their vertices make a choice.
    std::map<Number, std::size_t> movers;
    for (std::size_t token = 0; token < tokens.size(); ++token) {
        if (leadsHere(token))
            movers.emplace(tokens[token], token);
    }
    if (movers.size() == 1)
        return slide(scene, movers.begin()->second, vertex);
    if (!movers.empty())
        return Response::refusing(Words::tr("Several tokens can move here. Click one of them first, or drag it."));
    return {.inspect = subject,
            .refusal = fill(Words::tr("No token has an edge to %1."), {drawnLabel(ruleOf(scene).graph(), vertex)})};
}

Response drop(const TermScene& scene, const Gesture& gesture)
{
    const auto token = tokenMeantBy(scene, *gesture.origin);
    if (!token)
        return gesture.origin->subject.thing == Thing::Vertex ? dragVertices(scene.scene, gesture) : Response();
    if (!gesture.target || gesture.target->subject.term != scene.id || gesture.target->subject.thing == Thing::Edge)
        return Response::refusing(Words::tr("Drop the token on a vertex that an edge leads to."));
    return slide(scene, *token, vertexMeantBy(scene, *gesture.target));
}

} // namespace

Picture drawTokenGraph(const TermScene& scene)
{
    return TokenGraphDrawing(scene).draw();
}

Response respondOnTokenGraph(const TermScene& scene, const Gesture& gesture)
{
    const Tool tool = scene.scene.tool;
    if (gesture.kind == Gesture::Kind::Drop)
        return isGuessing(tool) ? Response() : drop(scene, gesture);
    const Target target = *gesture.target;
    if (target.subject.thing == Thing::Edge)
        return tool == Tool::Play ? clickEdge(scene, ruleOf(scene).graph().edges()[EdgeId(target.subject.index)])
                                  : Response();
    const Subject vertex = Subject::of(vertexMeantBy(scene, target), scene.id);
    if (isGuessing(tool))
        return tool == Tool::GuessOutcomes ? guessOutcome(scene, vertex, gesture.label) : guessValue(scene, vertex);
    return tool == Tool::Inspect ? Response{.inspect = vertex} : clickVertex(scene, target);
}

} // namespace nimbridge
