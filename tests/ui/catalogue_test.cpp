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
        QStringList texts;
        for (const Offers& offers : gameOffers()) {
            std::vector<Example> examples = offers.notation;
            if (offers.card) {
                examples.push_back(offers.card->main);
                examples.insert(examples.end(), offers.card->examples.begin(), offers.card->examples.end());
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
        for (const QString& text : texts)
            QVERIFY2(parsePosition(text.toStdString()), qPrintable(text));
    }
};

QTEST_GUILESS_MAIN(CatalogueTest)
#include "catalogue_test.moc"
