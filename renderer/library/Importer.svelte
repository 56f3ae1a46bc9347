<div hidden></div>
