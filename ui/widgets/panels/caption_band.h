#pragma once

#include "ui/picture/picture.h"

#include <QWidget>

namespace nimbridge {

/// A headline, a text and a figure, as large as will fit. Its size never follows them, so the board above keeps still.
class CaptionBand : public QWidget {
    Q_OBJECT
public:
    /// Of the height of a slide.
    static constexpr int percent = 30;

    CaptionBand();

    void setCaption(const QString& headline, const QString& text, Picture figure);
    /// Scales the largest type that it will use.
    void setTextSize(double factor);
    const QString& headline() const { return m_headline; }
    const QString& text() const { return m_text; }
    /// The height of the text's type, in pixels.
    int typeSize() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF figureArea() const;
    QRectF textArea() const;
    double margin() const { return height() / 14.0; }

    QString m_headline;
    QString m_text;
    Picture m_figure;
    double m_textSize = 1;
};

} // namespace nimbridge
