#include "ui/boards/cues.h"

#include "ui/boards/anchors.h"
#include "ui/text/words.h"

#include <QUrl>

#include <set>

using namespace Qt::StringLiterals;

namespace nimbridge {
namespace {

QString cueFor(const Anchor& anchor, const Position& position)
{
    const auto [term, thing, index] = *anchor.subject;
    const QString name = thing == Thing::Vertex
                             ? u"v:"_s + toQString(position.graphOf(term)->name(VertexId(index)))
                             : (thing == Thing::Edge ? u"e:"_s : u"i:"_s) + QString::number(index + 1);
    return (term == TermId() ? QString() : QString::number(term.number()) + u'/') + name;
}

/// Stones are counted from 1.
QString pieceCueFor(const Anchor& anchor, const Position& position)
{
    const bool isPiece =
        anchor.subject->thing == Thing::Item && anchor.piece >= 0 && !position.graphOf(anchor.subject->term);
    return cueFor(anchor, position) + (isPiece ? u':' + QString::number(anchor.piece + 1) : QString());
}

} // namespace

Annotations lightsFor(const QString& cue, const Scene& scene, const Picture& picture)
{
    const Position& position = *scene.document.position();
    const QStringList names = cue.split(u',');
    Annotations lights;
    const auto light = [&](const Anchor& anchor) {
        if (const Annotation mark{Annotation::Kind::Highlight, {anchor}}; std::ranges::count(lights, mark) == 0)
            lights.push_back(mark);
    };
    const auto isNamed = [&](const Anchor& anchor) {
        return names.contains(cueFor(anchor, position)) || names.contains(pieceCueFor(anchor, position)) ||
               (names.contains(u"A") && scene.marks->has(*anchor.subject, Trait::FirstSet)) ||
               (names.contains(u"B") && scene.marks->has(*anchor.subject, Trait::SecondSet));
    };
    std::set<Subject> withPieces;
    for (const Item& item : picture.items) {
        if (item.target && item.opacity > 0 &&
            (item.role != Role::HitArea || item.target->subject.thing != Thing::Item) &&
            isNamed(Anchors::on(*item.target))) {
            light(Anchors::on(*item.target));
            withPieces.insert(item.target->subject);
        }
    }
    // A heap with no stones has only its name. An edge that is played takes no click.
    for (const Item& item : picture.items) {
        if (item.target && !withPieces.contains(item.target->subject) &&
            names.contains(cueFor({item.target->subject}, position))) {
            light(Anchors::on(*item.target));
            withPieces.insert(item.target->subject);
        }
    }
    for (const GraphInPosition& graph : position.graphs()) {
        for (const EdgeId edge : graph.graph.edges().ids()) {
            if (const Anchor anchor{Subject::of(edge, graph.term)}; isNamed(anchor))
                light(anchor);
        }
    }
    return lights;
}

QString cueOf(const Document& document)
{
    QStringList names;
    for (const Annotation& mark : document.annotations) {
        if (mark.kind == Annotation::Kind::Highlight)
            names +=
                QString::fromLatin1(QUrl::toPercentEncoding(pieceCueFor(mark.anchors.front(), *document.start), ":/"));
    }
    return names.join(u',');
}

} // namespace nimbridge
