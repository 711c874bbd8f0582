#include "core/teach/exercise.h"
#include "tests/conformance/games.h"
#include "tests/support/helpers.h"
#include "ui/export/document_json.h"
#include "ui/export/embedded.h"
#include "ui/export/export.h"
#include "ui/games/boards.h"
#include "ui/games/catalogue.h"
#include "ui/games/layout.h"
#include "ui/picture/figures.h"
#include "ui/text/words.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

Scene sceneAtStart(const QString& game)
{
    Budget unlimited;
    const PositionPtr start = startOf(game);
    return {.document = {start, layOut(*start, unlimited)}};
}

/// Up to three moves on, with the last taken back.
Document underWay(const QString& game)
{
    Document document = sceneAtStart(game).document;
    for (auto moves = movesOf(*document.start); !moves.empty() && document.cursor < 3;
         moves = movesOf(*document.position()))
        std::ignore = document.play(moves[moves.size() / 2]);
    document.cursor = document.plies.size() / 2;
    document.notes = "the answer";
    return document;
}

Document reopened(const QByteArray& json)
{
    return documentFromJsonObject(QJsonDocument::fromJson(json).object(), allGames()).value();
}

bool isWorded(const std::vector<Message>& sentences)
{
    const QString words = say(sentences);
    return !words.isEmpty() && !words.contains(QRegularExpression(R"((?<!50)%\d)"));
}

QByteArray drawn(Scene scene, const Marks& marks)
{
    scene.marks = std::make_shared<const Marks>(marks);
    return toSvg(drawBoard(scene), {});
}

} // namespace

/// What must hold of all that is shown or stored of every game.
class ConformanceViewTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addEveryGame(); }

    void everyStepHasWordsAndAPictureWithDistinctKeys()
    {
        QFETCH_GLOBAL(QString, game);
        Scene scene = sceneAtStart(game);
        const AnalysisPtr analysis = analysisOf(scene.document.start);
        for (std::size_t chosen = 0; chosen < analysis->explanations.size(); ++chosen) {
            for (std::size_t step = 0; step <= analysis->explanations[chosen].length(); ++step) {
                const Shown shown = reveal(*analysis, {chosen, step});

                QVERIFY2(isWorded(shown.step.sentences), qPrintable(say(shown.step.sentences)));
                QCOMPARE(figureOf(shown.step).items.empty(), shown.step.figure.index() == 0);
                QVERIFY(step == analysis->explanations[chosen].length() || shown.winningMoves.empty());
                scene.marks = std::make_shared<const Marks>(shown.marks);
                const Picture picture = drawBoard(scene);
                std::set<std::uint64_t> keys;
                for (const Item& item : picture.items)
                    keys.insert(item.key.hash());
                QCOMPARE(keys.size(), picture.items.size());
                QVERIFY(std::isfinite(picture.frame.width() * picture.frame.height()));
            }
        }
    }

    void everySingleChangeCanBeMadeByOneGesture()
    {
        QFETCH_GLOBAL(QString, game);
        const Scene scene = sceneAtStart(game);
        std::set<std::string> made;
        const Picture picture = drawBoard(scene);
        const auto attempt = [&](const Gesture& gesture) {
            if (const auto command = respond(scene, gesture).command; command && std::holds_alternative<Play>(*command))
                made.insert(scene.document.start->play(std::get<Play>(*command).move).value()->text());
        };
        for (const Item& item : picture.items) {
            for (const Item& origin : picture.items) {
                if (item.target && origin.target)
                    attempt(&item == &origin ? Gesture{.target = item.target}
                                             : Gesture{Gesture::Kind::Drop, item.target, centreOf(item), origin.target,
                                                       centreOf(origin)});
            }
        }
        std::set<std::string> legal;
        for (const Move& move : movesOf(*scene.document.start)) {
            if (move.changes.size() == 1)
                legal.insert(scene.document.start->play(move).value()->text());
        }
        QVERIFY(made == legal);
    }

    void aScreenReaderIsToldEveryMoveThatAClickMakes()
    {
        QFETCH_GLOBAL(QString, game);
        const Scene scene = sceneAtStart(game);
        for (const Item& item : drawBoard(scene).items) {
            if (item.target && respond(scene, {.target = item.target}).command)
                QVERIFY(spokenName(scene, *item.target).contains("plays "));
        }
    }

    void hintsHaveWordsAndTheFirstMarksNothing()
    {
        QFETCH_GLOBAL(QString, game);
        const Scene scene = sceneAtStart(game);
        const AnalysisPtr analysis = analysisOf(scene.document.start);
        for (const Ask ask : {Ask::Winner, Ask::Value, Ask::Count, Ask::Move}) {
            const Hints hints = hintsFor(ask, *analysis);
            // It may draw something that it asks the student to imagine.
            Marks first = hints.at(0).marks;
            first.erase(Trait::Imagined);
            QCOMPARE(drawn(scene, first), drawn(scene, {}));
            for (const MarkedStep& hint : hints)
                QVERIFY(isWorded(hint.step.sentences) && hint.marks.moves.empty());
        }
    }

    void aHiddenAnswerComesOutOnlyByStages()
    {
        QFETCH_GLOBAL(QString, game);
        const Scene scene = sceneAtStart(game);
        const AnalysisPtr analysis = analysisOf(scene.document.start);
        for (const Disclosure stage : {Disclosure::Nothing, Disclosure::Verdict, Disclosure::Reason}) {
            const Shown shown = reveal(*analysis, {.disclosure = stage});
            QVERIFY(shown.winningMoves.empty() && shown.marks.moves.empty());
            QCOMPARE(shown.headline == analysis->verdict().headline, stage != Disclosure::Nothing);
            if (stage == Disclosure::Reason)
                continue;
            QVERIFY(shown.step.sentences.empty() && std::ranges::all_of(shown.charts, &ChartData::isBlank));
            QCOMPARE(drawn(scene, shown.marks), drawn(scene, {}));
        }
    }

    void aSavedGameOpensAsItWas()
    {
        QFETCH_GLOBAL(QString, game);
        const Document saved = underWay(game);
        const Document opened = reopened(toJson(saved));
        QCOMPARE(toJson(opened), toJson(saved));
        QCOMPARE(opened.position()->text(), saved.position()->text());
        for (std::size_t ply = 0; ply < saved.plies.size(); ++ply)
            QVERIFY(opened.plies.at(ply)->move == saved.plies[ply]->move);
    }

    void everyFormatIsWrittenAndFiguresReopen()
    {
        QFETCH_GLOBAL(QString, game);
        const Document document = underWay(game);
        const std::map<Format, QByteArray> signs{{Format::Svg, "<svg"},
                                                 {Format::Pdf, "%PDF"},
                                                 {Format::Png, "PNG"},
                                                 {Format::Gif, "GIF89a"},
                                                 {Format::Dot, "graph nimbridge"},
                                                 {Format::Tikz, "\\begin{tikzpicture}"},
                                                 {Format::Tex, "\\documentclass"},
                                                 {Format::Document, "\"format\""}};
        Budget unlimited;
        for (const auto& [format, sign] : signs) {
            const auto files = exportBytes(format, {document}, {.scale = 0.3}, unlimited);
            // DOT holds a game's own graph, or the state graph of an impartial one.
            QCOMPARE(files.has_value(),
                     format != Format::Dot ||
                         (document.start->sum() ? !document.start->sides() : !document.start->graphs().empty()));
            QVERIFY(!files || files->at(0).contains(sign));
            if (format == Format::Svg || format == Format::Png || format == Format::Tikz || format == Format::Tex)
                QCOMPARE(toJson(reopened(embeddedJson(files->at(0)).value())), toJson(document));
        }
    }

    void runsAndTheStudentsVersionAreExported()
    {
        QFETCH_GLOBAL(QString, game);
        const Document document = underWay(game);
        const std::size_t steps = analysisOf(document.position())->explanations.front().length();
        Budget unlimited;
        QCOMPARE(exportBytes(Format::Svg, {document}, {.run = Run::Steps}, unlimited).value().size(), steps + 1);
        QCOMPARE(exportBytes(Format::Svg, {document}, {.run = Run::Game}, unlimited).value().size(),
                 document.plies.size() + 1);
        const auto hidden = exportBytes(Format::Svg, {document}, {.hidesAnswers = true}, unlimited).value();
        const Document copy = reopened(embeddedJson(hidden.at(0)).value());
        QCOMPARE(copy.start->text(), document.position()->text());
        QVERIFY(copy.plies.empty() && copy.notes.empty());
    }
};

QTEST_MAIN(ConformanceViewTest)
#include "conformance_view_test.moc"
