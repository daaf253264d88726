// Draws each Chart of the report with Apache ECharts, into the page's .chart boxes in order.

// Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#f0e442', '#999999', '#000000'];
const INK = '#1f2328';
const compact = new Intl.NumberFormat('en', {notation: 'compact', maximumSignificantDigits: 3});
const distinct = values => [...new Set(values)];

// Values that differ a hundredfold need a logarithmic axis, or the small ones vanish.
function yAxis(chart) {
  const means = chart.points.map(point => point.y.mean);
  const least = Math.min(...means);
  const log = least > 0 && Math.max(...means) / least > 100;
  return {
    type: log ? 'log' : 'value',
    min: log ? 10 ** Math.floor(Math.log10(least / 2)) : 0,
    name: chart.yLabel + (log ? ' (log scale)' : ''),
    nameLocation: 'middle',
    nameGap: 45,
    axisLabel: {formatter: compact.format},
  };
}

const isCrowded = chart => chart.kind === 'BARS' && distinct(chart.points.map(point => point.x)).length > 4;

function xAxis(chart) {
  const title = {name: chart.xLabel, nameLocation: 'middle', nameGap: isCrowded(chart) ? 75 : 30};
  const axisLabel = {interval: 0, rotate: isCrowded(chart) ? 35 : 0};
  return chart.kind === 'CURVE'
      ? {...title, type: 'log', logBase: 2, min: 1, splitLine: {show: false}}
      : {...title, data: distinct(chart.points.map(point => point.x)), axisLabel};
}

// ECharts has no error bars of its own, so they are a second series drawn over the line or the bars.
function errorBars(chart, name, index, count, data, floor) {
  return {
    name, data, type: 'custom', z: 10, silent: true, clip: true, encode: {x: 0, y: [2, 3]},
    renderItem(params, api) {
      const shift = chart.kind === 'BARS' ? api.barLayout({count, barGap: '10%'})[index].offsetCenter : 0;
      const [x, low] = api.coord([api.value(0), Math.max(floor, api.value(2))]);
      const high = api.coord([api.value(0), api.value(3)])[1];
      const middle = x + shift;
      const points = [[-3, low], [3, low], [0, low], [0, high], [-3, high], [3, high]];
      return {
        type: 'polyline',
        shape: {points: points.map(([dx, y]) => [middle + dx, y])},
        style: {stroke: INK, fill: null},
      };
    },
  };
}

function marks(chart) {
  // A label goes at whichever end of its line is further from the curve.
  const top = Math.max(...chart.points.map(point => point.y.mean));
  const isHigh = x => chart.points.some(point => Number(point.x) === x && point.y.mean > top * 0.6);
  const label = mark => ({formatter: () => mark.label, position: isHigh(mark.x) ? 'insideStartTop' : 'insideEndTop'});
  return {
    silent: true,
    symbol: 'none',
    lineStyle: {color: '#8c959f'},
    label: {color: INK, textBorderColor: '#fff', textBorderWidth: 3},
    data: chart.marks.map(mark => ({xAxis: mark.x, label: label(mark)})),
  };
}

function option(chart) {
  const names = distinct(chart.points.map(point => point.series));
  const curve = chart.kind === 'CURVE';
  const y = yAxis(chart);
  const series = names.flatMap((name, index) => {
    const data = chart.points.filter(point => point.series === name)
        .map(({x, y: {mean, error}}) => [curve ? Number(x) : x, mean, Math.max(y.min, mean - error), mean + error]);
    return [
      {
        name, data, type: curve ? 'line' : 'bar', barGap: '10%', color: COLOURS[index % COLOURS.length],
        encode: {x: 0, y: 1, tooltip: 1}, markLine: index === 0 ? marks(chart) : undefined,
      },
      errorBars(chart, name, index, names.length, data, y.min),
    ];
  });
  return {
    animation: false,
    backgroundColor: '#fff',
    grid: {left: 65, right: 25, top: 55, bottom: isCrowded(chart) ? 95 : 50},
    legend: {show: names.length > 1, selectedMode: false},
    tooltip: {valueFormatter: compact.format},
    xAxis: xAxis(chart),
    yAxis: y,
    series,
  };
}

const boxes = document.querySelectorAll('.chart');
JSON.parse(document.querySelector('main').dataset.charts).forEach((chart, index) => {
  const drawing = echarts.init(boxes[index], null, {renderer: 'svg'});
  drawing.setOption(option(chart));
  addEventListener('resize', () => drawing.resize());
});
