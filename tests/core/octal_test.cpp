#include "core/tables/kernels/octal_values.h"
#include "core/tables/value_table.h"
#include "tests/support/plain_octal.h"
#include "tests/support/property.h"

#include <QTest>

#include <hwy/targets.h>

#include <bit>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

OctalCode codeOf(const std::string& text, bool partsDiffer = false)
{
    OctalCode code{.partsDiffer = partsDiffer};
    for (const char c : text) {
        if (c != '.')
            code.digits.push_back(static_cast<std::uint8_t>(c - '0'));
    }
    return code;
}

/// The instruction sets on which the table differs from the plain loop's.
std::string faultyTargets(const std::string& text, bool partsDiffer, int heaps, Number reach)
{
    const OctalCode code = codeOf(text, partsDiffer);
    const std::vector<std::uint32_t> expected = oracle::plainOctalValues(text, partsDiffer, heaps);
    std::string faulty;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        OctalValues table(code, reach);
        Budget unlimited;
        if (!table.extend(heaps / 3, heaps, unlimited) || !table.extend(heaps, heaps, unlimited) ||
            table.values() != expected)
            faulty += std::string(" ") + hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
    return faulty;
}

} // namespace

class OctalTest : public QObject {
    Q_OBJECT

private slots:
    void randomCodesMatchThePlainLoopOnEveryInstructionSet()
    {
        QVERIFY(holdsForAll(60, [] {
            std::string code = pick(0, 3) == 0 ? "4." : "0.";
            for (int places = pick(1, 5); places > 0; --places)
                code += static_cast<char>('0' + pick(0, 7));
            const std::string faulty = faultyTargets(code, pick(0, 4) == 0, pick(3, 5000), pick(1, 1200));
            require(faulty.empty(), code + faulty);
        }));
    }

    void sparseGamesMatchThePlainLoopOnEveryInstructionSet_data()
    {
        QTest::addColumn<int>("heaps");
        QTest::addColumn<int>("reach");
        QTest::newRow("0.6") << 30'000 << 32'768;
        QTest::newRow("0.106") << 15'000 << 700;
        QTest::newRow("0.104") << 15'000 << 5000;
        QTest::newRow("0.205") << 15'000 << 3;
        QTest::newRow("0.161") << 20'000 << 1001;
        QTest::newRow("0.354") << 15'000 << 4096;
        QTest::newRow("0.77") << 10'000 << 40;
        QTest::newRow("4.") << 30'000 << 2500;
    }

    void sparseGamesMatchThePlainLoopOnEveryInstructionSet()
    {
        QFETCH(const int, heaps);
        QFETCH(const int, reach);
        const std::string code = QTest::currentDataTag();
        QCOMPARE(faultyTargets(code, code == "4.", heaps, reach), "");
    }

    void aLongCodeMatchesThePlainLoop()
    {
        QCOMPARE(faultyTargets("0." + std::string(700, '3') + "04", false, 5000, 1000), "");
    }

    void theBestMaskIsFound()
    {
        // In 0.16 a value is common when it has an odd number of ones apart from the last bit.
        const std::vector<std::uint32_t> values = oracle::plainOctalValues("0.16", false, 20'000);
        SparseSpace space(std::array<Number, 1>{2});

        space.chooseMask(values);
        std::vector<std::uint32_t> rare;
        for (std::uint32_t heap = 1; heap < values.size(); ++heap) {
            if (std::popcount(values[heap] / 2) % 2 == 0)
                rare.push_back(heap);
        }
        QCOMPARE(rare.size(), 52);
        QVERIFY(std::ranges::equal(space.rareHeaps(), rare));
    }

    void aTableReportsProgressAndCanBeCancelled()
    {
        const auto progress = std::make_shared<Progress>(-1);
        std::stop_source stop;
        Budget budget(Budget::Seconds(600), stop.get_token(), progress);
        const OctalCode code = codeOf("0.106");
        OctalValues table(code);
        QVERIFY(table.extend(50'500, 100'000, budget));
        QVERIFY(*progress == 49 || *progress == 50);
        stop.request_stop();
        QCOMPARE(table.extend(100'000, 100'000, budget).error().failure, Failure::OutOfBudget);
        QVERIFY(table.values().size() < 60'000);
        QVERIFY(!provedOctalPeriod(table.values(), 3, budget));
    }
};

QTEST_APPLESS_MAIN(OctalTest)
#include "octal_test.moc"
