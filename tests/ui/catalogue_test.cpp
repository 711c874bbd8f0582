#include "core/notation/family.h"
#include "core/notation/notation.h"
#include "ui/games/catalogue.h"
#include "ui/text/words.h"

#include <QTest>

using namespace nimbridge;

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameIsInBothCatalogues()
    {
        QCOMPARE(gameViews().size(), gameKinds().size());
        for (const GameKind& game : gameKinds())
            QCOMPARE(std::ranges::count(gameViews(), game.name, &GameView::name), 1);
    }

    void aSampleKnowsItsKeywordAndStatesItsRules()
    {
        for (const GameKind& game : gameKinds()) {
            for (const Keyword& keyword : game.keywords) {
                const PositionPtr position = parsePosition(keyword.sample).value();
                const Rule* rule = position->sum() ? position->sum()->terms().front().rule.get() : nullptr;
                QCOMPARE(rule ? rule->keyword() : position->keyword(), keyword.word);
                QVERIFY(say(rule ? rule->statement() : position->statement().value()).endsWith('.'));
            }
        }
    }

    void everyOfferIsAPosition()
    {
        std::vector<Example> families;
        QStringList texts;
        for (const Offers& offers : gameOffers()) {
            std::vector<Example> examples = offers.notation;
            for (const StartCard& card : offers.cards) {
                auto& list = card.isChart ? families : examples;
                list.push_back(card.main);
                list.insert(list.end(), card.examples.begin(), card.examples.end());
            }
            if (offers.blank)
                examples.push_back(*offers.blank);
            for (const Example& example : examples)
                texts += example.position;
            for (const SetupForm& form : offers.forms) {
                QStringList usual;
                for (const auto& [label, text] : form.fields)
                    usual += form.isPerHeap ? QString(text).section(' ', 0, 0) : text;
                texts += fill(form.pattern, usual);
            }
        }
        QVERIFY(texts.size() > 40);
        QVERIFY(!families.empty());
        for (const Example& family : families)
            QVERIFY2(Family::parse(family.position.toStdString()), qPrintable(family.position));
        for (const QString& text : texts)
            QVERIFY2(parsePosition(text.toStdString()), qPrintable(text));
    }
};

QTEST_GUILESS_MAIN(CatalogueTest)
#include "catalogue_test.moc"
