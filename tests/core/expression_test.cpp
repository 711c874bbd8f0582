#include "core/base/checked.h"
#include "core/expression/expression.h"
#include "ui/text/words.h"

#include <QTest>

using namespace nimbridge;

namespace {

/// The value at n = 7 and k = 2, or the error in words.
QString evaluated(const QString& source, std::vector<Message>* notices = nullptr)
{
    const std::string text = source.toStdString();
    Scanner scanner(text);
    std::vector<Message> ignored;
    const auto value =
        Expression::parse(scanner, {"n", "k"}, notices ? *notices : ignored).and_then([](const Expression& expression) {
            return expression.evaluate(std::array<Number, 2>{7, 2});
        });
    return value ? QString::number(*value) + toQString(scanner.rest()) : say(value.error());
}

} // namespace

class ExpressionTest : public QObject {
    Q_OBJECT

private slots:
    void modAndFloorAreExplained()
    {
        for (const char* typed : {"n mod 3", "mod(n, 3)", "floor(n / 2)", "⌊n / 2⌋", "(n + 1) mod k"})
            QVERIFY2(evaluated(typed).contains("Write % for mod"), typed);
    }

    void checkedArithmeticEndsExactlyAtSixtyFourBits()
    {
        constexpr Number most = std::numeric_limits<Number>::max();
        constexpr Number least = std::numeric_limits<Number>::min();
        QVERIFY(checkedSum(most - 1, 1) == most && !checkedSum(most, 1) && !checkedSum(least, -1) &&
                checkedSum(least, most) == -1);
        QVERIFY(checkedDifference(-1, most) == least && !checkedDifference(0, least) && !checkedDifference(-2, most));
        QVERIFY(checkedProduct(least / 2, 2) == least && !checkedProduct(least / 2, -2) && !checkedProduct(-1, least) &&
                !checkedProduct(least, -1));
        QVERIFY(checkedProduct(least, 0) == 0 && checkedProduct(0, least) == 0 && checkedProduct(least, 1) == least);
        QVERIFY(checkedProduct(3'037'000'499, 3'037'000'499) == 9'223'372'030'926'249'001 &&
                !checkedProduct(3'037'000'500, 3'037'000'500));
    }

    void valuesArePythons_data()
    {
        QTest::addColumn<QString>("value");
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {"1 + n * k - 3", "12"},
            {"-n / k", "-4"},
            {"-n // k", "-4"},
            {"-n % k", "1"},
            {"n % -k", "-1"},
            {"-k ** 2", "-4"},
            {"k ** 3 ** k", "512"},
            {"n & 3 == 3", "1"},
            {"1 << k + 1", "8"},
            {"-n >> 1", "-4"},
            {"n | 8 xor k & 3", "15"},
            {"n ⊕ k", "5"},
            {"n ^ k", "5"},
            {"1 < k < n", "1"},
            {"9 > n > 8", "0"},
            {"3 > k == 2", "1"},
            {"k and n", "7"},
            {"0 or k", "2"},
            {"not n == 3", "1"},
            {"k == 2 or 1 / 0", "1"},
            {"1 / 0 if k > n else 5 if k else 6", "5"},
            {"min(n, k, 5) + max(n, k)", "9"},
            {"gcd(-12, 18) * abs(-k) + popcount(n)", "15"},
            {"N AND 1e3", "1000"},
            {"(-k) ** 63", "-9223372036854775808"},
            {"10⁹ ≥ ｎ", "1"}};
        for (const auto& [text, value] : rows)
            QTest::newRow(text) << value;
    }

    void valuesArePythons() { QTEST(evaluated(QTest::currentDataTag()), "value"); }

    void faultsNameTheirCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("n / (k - 2)") << "7 / 0 divides by zero, where n = 7, k = 2";
        QTest::newRow("k ** 63") << "2 ** 63 does not fit";
        QTest::newRow("n << 61") << "7 << 61 does not fit";
        QTest::newRow("(-k) ** 63 / -1") << "does not fit";
        QTest::newRow("k ** -1") << "negative exponent";
        QTest::newRow("10^2") << "column 1: “10^2” could be a power";
        QTest::newRow("n = 1") << "column 3: Write “==”";
        QTest::newRow("n + x") << "column 5: “x” means nothing";
        QTest::newRow("1 if n") << "needs an “else”";
        QTest::newRow("abs(n, k)") << "one argument";
        QTest::newRow("(n") << "Expected “)”";
    }

    void faultsNameTheirCause()
    {
        QFETCH(QString, cause);
        const QString said = evaluated(QTest::currentDataTag());
        QVERIFY2(said.contains(cause), qPrintable(said));
    }

    void aCaretAfterANumberGetsANotice()
    {
        std::vector<Message> notices;
        QCOMPARE(evaluated("2^k", &notices), "0");
        QVERIFY(notices.size() == 1 && notices.front().is(ExpressionPhrase::CaretIsXor));
    }

    void depthIsLimitedButLengthIsNot()
    {
        QCOMPARE(evaluated(QString(200, '(') + "n" + QString(200, ')')), "7");
        for (const char* opening : {"(", "-", "not ", "1 if 0 else ", "1**"})
            QVERIFY(evaluated(QString(opening).repeated(100'000) + "n").contains("limit of 200"));
        QCOMPARE(evaluated("n" + QString("+1").repeated(100'000)), "100007");
    }
};

QTEST_GUILESS_MAIN(ExpressionTest)
#include "expression_test.moc"
