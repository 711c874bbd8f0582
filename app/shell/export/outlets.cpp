#include "app/shell/export/outlets.h"

#include "ui/text/phrases.h"
#include "ui/text/words.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QSettings>

namespace nimbridge {
namespace {

constexpr QStringView folderSetting = u"exportFolder";

struct Clipping {
    QByteArray text;
    QByteArray png;
    QByteArray svg;
    QImage image;
};

Result<Clipping> clippingOf(Format format, const ExportSource& source, const ExportOptions& options, Budget& budget)
{
    if (format == Format::Tikz || format == Format::Tex || format == Format::Dot) {
        TRY_VALUE(text, exportBytes(format, source, options, budget));
        return Clipping{text.front()};
    }
    ExportOptions sharp = options;
    if (format != Format::Png && options.scale)
        sharp.scale = 2 * *options.scale;
    TRY_VALUE(png, exportBytes(Format::Png, source, sharp, budget));
    TRY_VALUE(svg, exportBytes(Format::Svg, source, options, budget));
    return Clipping{{}, png.front(), svg.front(), QImage::fromData(png.front())};
}

/// A sheet is shrunk to the paper if it is too large, and never enlarged.
Status printSheets(QPrinter& printer, const std::vector<Sheet>& sheets, const FigureStyle& style, Budget& budget)
{
    constexpr double unitsInInch = 96;
    Failed failure({Failure::File, ExportPhrase::PrintFailed});
    QPainter painter;
    if (!painter.begin(&printer))
        return failure;
    const QRectF page = printer.pageRect(QPrinter::DevicePixel);
    for (const Sheet& sheet : sheets) {
        if (&sheet != &sheets.front() && !printer.newPage())
            return failure;
        const double scale =
            std::min({printer.resolution() / unitsInInch, page.width() / sheet.size.x, page.height() / sheet.size.y});
        painter.setTransform(
            QTransform::fromTranslate((page.width() - scale * sheet.size.x) / 2, 0).scale(scale, scale));
        paintSheet(painter, sheet, style, budget);
        if (!budget.spend()) {
            printer.abort();
            return budget.exhausted();
        }
    }
    return painter.end() && printer.printerState() != QPrinter::Error ? Status() : failure;
}

Status printOn(QPrinter& printer, const ExportSource& source, const ExportOptions& options, Budget& budget)
{
    TRY_VALUE(drawn, drawFor(Format::Pdf, source, options, budget));
    const FigureStyle style = styleFor(Format::Pdf, drawn, options);
    printer.setDocName(drawn.title);
    return printSheets(printer,
                       options.run == Run::One
                           ? std::vector{Sheet::of(std::move(drawn.stills.front().picture), style.scale)}
                           : handoutOf(std::move(drawn)),
                       style, budget);
}

} // namespace

void Outlets::copy(Job& job, Format format, const ExportSource& source, const ExportOptions& options, const Done& done)
{
    job.start(
        [=](Budget& budget) { return clippingOf(format, source, options, budget); },
        [done, format](const Result<Clipping>& clipping) {
            if (!clipping) {
                done(Failed(clipping.error()));
                return;
            }
            auto* mime = new QMimeData;
            if (clipping->image.isNull()) {
                mime->setText(QString::fromUtf8(clipping->text));
            } else {
                mime->setData(QStringLiteral("image/png"), clipping->png);
                mime->setData(QStringLiteral("image/svg+xml"), clipping->svg);
                mime->setImageData(clipping->image);
            }
            QGuiApplication::clipboard()->setMimeData(mime);
            done((tr("The figure is on the clipboard.") + u' ' + say(noticesOf(format, clipping->text))).trimmed());
        });
}

void Outlets::print(QWidget& parent, Job& job, const ExportSource& source, const ExportOptions& options,
                    const std::function<void()>& started, const Done& done)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    auto* dialog = new QPrintDialog(printer.get(), &parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    QObject::connect(dialog, &QDialog::accepted, dialog, [=, &job] {
        started();
        job.start([=](Budget& budget) { return printOn(*printer, source, options, budget); },
                  [done](const Status& status) {
                      done(status.map([] { return tr("The figure has gone to the printer."); }));
                  });
    });
    dialog->QDialog::open();
}

void Outlets::askForPath(QWidget& parent, const QString& suggestion, const QString& ending,
                         const SaveDialog::Siblings& siblingsOf, const SaveDialog::Then& then)
{
    const QString path = QDir(QSettings().value(folderSetting).toString()).absoluteFilePath(suggestion + ending);
    SaveDialog::ask(parent, {path, ending, u'*' + ending, siblingsOf}, [then](const QString& chosen) {
        QSettings().setValue(folderSetting, QFileInfo(chosen).path());
        then(chosen);
    });
}

} // namespace nimbridge
